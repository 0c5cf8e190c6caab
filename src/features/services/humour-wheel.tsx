import clsx from 'clsx'

const HUMOURS = [
  { name: 'Dam', english: 'Blood', quality: 'Hot and moist' },
  { name: 'Safra', english: 'Yellow bile', quality: 'Hot and dry' },
  { name: 'Balgham', english: 'Phlegm', quality: 'Cold and moist' },
  { name: 'Sauda', english: 'Black bile', quality: 'Cold and dry' },
]

// Each quarter's words are pushed towards the hub, clear of the rim.
const QUARTERS = [
  'bg-blush pt-[22%] pl-[16%]',
  'bg-brass-light pt-[22%] pr-[16%]',
  'bg-sage pb-[22%] pl-[16%]',
  'bg-forest pr-[16%] pb-[22%] text-ivory',
]

export function HumourWheel() {
  return (
    <div className="relative mx-auto w-full max-w-md rounded-full border border-brass p-1.5 sm:p-3">
      <dl className="grid aspect-square grid-cols-2 grid-rows-2 gap-px overflow-hidden rounded-full border border-brass bg-brass text-center text-forest">
        {HUMOURS.map(({ name, english, quality }, index) => (
          <div key={name} className={clsx('grid content-center leading-snug', QUARTERS[index])}>
            <dt className="font-display text-xl sm:text-3xl">{name}</dt>
            <dd className="font-semibold">{english}</dd>
            <dd className="text-sm">{quality}</dd>
          </div>
        ))}
      </dl>
      <span className="absolute inset-0 m-auto size-7 bg-brass" />
      <span className="absolute inset-0 m-auto size-7 rotate-45 bg-brass" />
      <span className="absolute inset-0 m-auto size-3 rounded-full bg-ivory" />
    </div>
  )
}
