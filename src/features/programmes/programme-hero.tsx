import type { ReactNode } from 'react'
import type { NavLink } from '@/content/navigation'
import type { Fact, TherapyPage } from '@/content/catalogue/therapy-copy'
import type { ClinicView } from '@/domain/clinic'
import type { PictureName } from '@/domain/catalogue/pictures'
import { button } from '@/ui/controls/button'
import { PageHero } from '@/ui/layout/page-hero'

interface ProgrammeHeroProps {
  clinic: ClinicView
  page: TherapyPage
  eyebrow: string
  title: string
  picture: PictureName
  facts: Fact[]
  readOn: NavLink
  children: ReactNode
}

export function ProgrammeHero({ page, facts, readOn, children, ...hero }: ProgrammeHeroProps) {
  return (
    <PageHero
      {...hero}
      tone="forest"
      trail={[{ href: page.path, label: page.name }]}
      lead={children}
    >
      <div className="grid gap-3 sm:flex">
        <a href="#booking-form" data-page-booking className={button('light')}>
          Book Consultation
        </a>
        <a href={readOn.href} className={button('outline')}>
          {readOn.label}
        </a>
      </div>
      <dl className="mt-8 flex max-w-xl flex-col gap-x-10 gap-y-2 border-t border-brass/60 pt-5 sm:flex-row">
        {facts.map(({ label, value }) => (
          <div key={label} className="flex items-baseline justify-between sm:flex-col">
            <dt className="text-sm">{label}</dt>
            <dd className="font-display text-lg text-brass-light">{value}</dd>
          </div>
        ))}
      </dl>
    </PageHero>
  )
}
