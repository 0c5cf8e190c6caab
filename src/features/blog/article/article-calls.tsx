import clsx from 'clsx'
import Link from 'next/link'
import { button } from '@/ui/controls/button'

export const ARTICLE_CALLS = [
  {
    afterParagraph: 1,
    title: 'Thinking about cupping?',
    text: 'We check that it suits you before any cup is placed.',
    action: 'Book Cupping Therapy',
    href: '/booking?service=cupping',
    drawing: 'cupping',
  },
  {
    afterParagraph: 3,
    title: 'Not sure what you need?',
    text: 'Choose a time now, and decide with us at the clinic.',
    action: 'Book an Appointment',
    href: '/booking',
    drawing: 'booking',
  },
  {
    afterParagraph: 5,
    title: 'Talk to a Unani physician',
    text: 'Bring your questions, reports and prescriptions.',
    action: 'Book a Consultation',
    href: '/booking?service=unani-consultation',
    drawing: 'unani',
  },
]

export function ArticleCall({
  title,
  text,
  action,
  href,
  drawing,
}: (typeof ARTICLE_CALLS)[number]) {
  return (
    <aside
      aria-label={title}
      lang="en"
      className={clsx(
        'my-8 grid grid-cols-[3.5rem_1fr] items-center gap-x-4 gap-y-3 rounded-2xl p-4 whitespace-normal sm:grid-cols-[3.5rem_1fr_auto] sm:px-5 print:hidden',
        drawing === 'booking' ? 'bg-parchment' : 'bg-sage/70',
      )}
    >
      <img
        src={`/illustrations/${drawing}.svg`}
        alt=""
        width={56}
        height={70}
        loading="lazy"
        className="aspect-4/5 object-cover arch"
      />
      <div>
        <p className="font-display text-lg/tight text-forest">{title}</p>
        <p className="mt-1 text-sm/snug text-muted">{text}</p>
      </div>
      <Link href={href} className={button('outline', 'min-h-11! px-5! text-sm max-sm:col-span-2')}>
        {action}
      </Link>
    </aside>
  )
}
