import type { NavLink } from '@/content/navigation'
import { rowsOf } from '@/domain/catalogue/copy'
import type { PageProps } from '@/domain/pages/pages'
import { button } from '@/ui/controls/button'
import { PageTop } from '@/ui/pages/page-top'

interface ProgrammeHeroProps extends PageProps<'regimen' | 'detox'> {
  readOn?: NavLink
}

export function ProgrammeHero({ clinic, page, readOn }: ProgrammeHeroProps) {
  return (
    <PageTop clinic={clinic} page={page} tone="forest">
      <div className="grid gap-3 sm:flex">
        <a href="#booking-form" data-page-booking className={button('light')}>
          Book Consultation
        </a>
        {readOn && (
          <a href={readOn.href} className={button('outline')}>
            {readOn.label}
          </a>
        )}
      </div>
      <dl className="mt-8 flex max-w-xl flex-col gap-x-10 gap-y-2 border-t border-brass/60 pt-5 empty:hidden sm:flex-row">
        {rowsOf(page.copy.hero.facts).map(({ id, title, text }) => (
          <div key={id} className="flex items-baseline justify-between gap-x-3 sm:flex-col">
            <dt className="text-sm">{title}</dt>
            <dd className="font-display text-lg text-brass-light">{text}</dd>
          </div>
        ))}
      </dl>
    </PageTop>
  )
}
