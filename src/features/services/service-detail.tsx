import { Clock } from 'lucide-react'
import type { ReactNode } from 'react'
import { HOW_TO_PREPARE } from '@/content/visit'
import type { ServicePage } from '@/domain/catalogue/service-page'
import type { ClinicView } from '@/domain/clinic'
import { formatPaise } from '@/domain/money/paise'
import { Journey } from '@/ui/layout/journey'
import { Ledger } from '@/ui/layout/ledger'
import { MarkedList } from '@/ui/layout/marked-list'
import { PageHero } from '@/ui/layout/page-hero'
import { Section } from '@/ui/layout/section'
import { TherapyJsonLd } from '@/ui/therapy-json-ld'
import { MedicalNote } from './medical-note'
import { ServiceSidebar } from './service-sidebar'

const BADGE = 'flex min-h-11 items-center gap-2 rounded-full border border-brass px-4 font-semibold'

function Badges({ service: { duration, pricePaise, withSteamPaise } }: { service: ServicePage }) {
  return (
    <div className="flex flex-wrap gap-2.5 text-forest">
      {duration && (
        <p className={`${BADGE} bg-paper`}>
          <Clock aria-hidden size={18} />
          <span className="sr-only">Duration: </span>
          {duration}
        </p>
      )}
      <p className={`${BADGE} bg-brass-light`}>
        <span className="sr-only">Price: </span>
        {pricePaise === null ? 'Priced at the visit' : formatPaise(pricePaise)}
      </p>
      {withSteamPaise !== null && (
        <p className={`${BADGE} bg-paper`}>{formatPaise(withSteamPaise)} with steam</p>
      )}
    </div>
  )
}

/** Hidden while it has no `items`. */
function Part({
  title,
  items,
  children,
}: {
  title: string
  items: unknown[]
  children: ReactNode
}) {
  if (items.length === 0) return null
  return (
    <section>
      <h2 className="mb-5 text-3xl sm:text-4xl">{title}</h2>
      {children}
    </section>
  )
}

interface ServiceDetailProps {
  clinic: ClinicView
  service: ServicePage
  /** Every service that has a page. */
  services: ServicePage[]
}

export function ServiceDetail({ clinic, service, services }: ServiceDetailProps) {
  const { label, about, benefits, process, conditions, notSuitable, aftercare } = service
  const describesVisit = process.length + aftercare.length > 0
  return (
    <>
      <TherapyJsonLd siteUrl={clinic.siteUrl} page={service.seo} notSuitable={notSuitable} />
      <PageHero
        clinic={{ ...clinic, photos: service.picture.photos }}
        trail={[
          { href: '/cupping-therapy', label: 'Services' },
          { href: service.path, label },
        ]}
        eyebrow={service.unaniName}
        title={label}
        lead={service.summary}
        picture={service.picture.name}
      >
        <Badges service={service} />
      </PageHero>

      <Section className="grid gap-14 lg:grid-cols-[minmax(0,42rem)_20rem] lg:justify-between">
        <div className="wrap-anywhere">
          <div className="space-y-14 sm:space-y-18">
            <Part title={`About ${label}`} items={about}>
              {about.map((paragraph, index) => (
                <p key={index} className="mt-4">
                  {paragraph}
                </p>
              ))}
            </Part>
            <Part title="Key Benefits" items={benefits}>
              <Ledger points={benefits} />
            </Part>
            <Part title="Treatment Process" items={process}>
              <Journey steps={process} />
            </Part>
            <Part
              title={conditions.length > 0 ? 'Conditions We Treat' : 'Before You Book'}
              items={[...conditions, ...notSuitable]}
            >
              <div className="overflow-hidden rounded-2xl">
                {conditions.length > 0 && (
                  <div className="bg-sage p-6 sm:p-8">
                    <h3 className="mb-4 text-xl">People consult us about</h3>
                    <MarkedList items={conditions} mark="tick" className="gap-x-6 sm:grid-cols-2" />
                  </div>
                )}
                {notSuitable.length > 0 && (
                  <div className="bg-blush p-6 sm:p-8">
                    <h3 className="mb-4 text-xl text-clay">Not for you, or not yet, if</h3>
                    <MarkedList items={notSuitable} mark="cross" />
                  </div>
                )}
              </div>
            </Part>
            <Part title="Post-Treatment Care" items={aftercare}>
              <MarkedList items={aftercare} />
            </Part>
            <Part title="Before You Come" items={describesVisit ? [] : HOW_TO_PREPARE}>
              <MarkedList items={HOW_TO_PREPARE} />
            </Part>
          </div>
          <MedicalNote />
        </div>
        <ServiceSidebar
          clinic={clinic}
          service={service}
          others={services.filter(({ id }) => id !== service.id)}
        />
      </Section>
    </>
  )
}
