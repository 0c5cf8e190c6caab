import clsx from 'clsx'
import type { Step } from '@/content/catalogue/therapy-copy'

interface JourneyProps {
  steps: Step[]
  /** Lays the steps side by side on a wide screen. */
  across?: boolean
  className?: string
}

/** Numbered steps, joined by a line. */
export function Journey({ steps, across, className }: JourneyProps) {
  return (
    <ol className={clsx('grid', across && 'lg:auto-cols-fr lg:grid-flow-col', className)}>
      {steps.map(({ title, text, duration }, index) => (
        <li key={index} className={clsx('group flex gap-x-5', across && 'lg:flex-col')}>
          <div aria-hidden className={clsx('flex flex-col items-center', across && 'lg:flex-row')}>
            <span className="grid h-12.5 w-10 place-items-center bg-forest pt-2 font-display text-xl text-ivory arch in-[.on-dark]:bg-brass-light in-[.on-dark]:text-forest">
              {index + 1}
            </span>
            <span
              className={clsx(
                'm-2 w-px grow bg-brass group-last:hidden',
                across && 'lg:mx-4 lg:mt-4 lg:h-px',
              )}
            />
          </div>
          <div
            className={clsx(
              'max-w-xl pt-3 pb-7 wrap-anywhere group-last:pb-0',
              across && 'lg:pt-5 lg:pr-8 lg:pb-0',
            )}
          >
            <h3 className="text-xl">{title}</h3>
            {duration && <p className="eyebrow mt-1">{duration}</p>}
            <p className="mt-1.5 text-muted in-[.on-dark]:text-sage">{text}</p>
          </div>
        </li>
      ))}
    </ol>
  )
}
