import clsx from 'clsx'
import type { ReactNode } from 'react'
import type { NavLink } from '@/content/navigation'
import type { ClinicView } from '@/domain/clinic'
import type { PictureName } from '@/domain/catalogue/pictures'
import { Breadcrumbs } from './breadcrumbs'
import { Doorway } from './doorway'

interface PageHeroProps {
  clinic: Pick<ClinicView, 'siteUrl' | 'photos'>
  /** Breadcrumbs after Home, ending with this page. */
  trail?: NavLink[]
  eyebrow?: string | null
  title: ReactNode
  lead?: ReactNode
  picture?: PictureName
  tone?: 'parchment' | 'forest'
  /** Buttons or facts, under the lead. */
  children?: ReactNode
}

/** The top section of an inner page. Its arched picture sits on the section's lower edge. */
export function PageHero({
  clinic,
  trail,
  eyebrow,
  title,
  lead,
  picture,
  tone = 'parchment',
  children,
}: PageHeroProps) {
  const dark = tone === 'forest'
  return (
    <div className={clsx('relative', dark ? 'on-dark bg-forest' : 'bg-parchment')}>
      <div
        className={clsx(
          'absolute inset-0 fade-up md:fade-left',
          dark ? 'text-ivory/10' : 'text-brass/25',
        )}
      >
        <div className={clsx('lattice absolute inset-0', !picture && 'max-md:hidden')} />
      </div>
      <div
        className={clsx('relative page-width grid gap-x-12', picture && 'md:grid-cols-[5fr_3fr]')}
      >
        <div className="flex flex-col pt-4 pb-10 sm:pt-6 md:pb-16">
          {trail && <Breadcrumbs siteUrl={clinic.siteUrl} trail={trail} />}
          <div className="my-auto max-w-3xl pt-6 wrap-anywhere md:pt-10">
            {eyebrow && <p className="eyebrow mb-3">{eyebrow}</p>}
            <h1 className="text-hero">{title}</h1>
            {lead && (
              <p className="mt-5 max-w-xl text-muted in-[.on-dark]:text-sage sm:text-lg">{lead}</p>
            )}
            {children && <div className="mt-7">{children}</div>}
          </div>
        </div>
        {picture && (
          <div className="mx-auto w-56 self-end md:mr-0 md:w-full md:max-w-96 md:pt-12">
            <Doorway
              name={picture}
              photos={clinic.photos}
              sizes="(min-width: 48rem) 24rem, 14rem"
            />
          </div>
        )}
      </div>
    </div>
  )
}
