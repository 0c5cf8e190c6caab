import { Clock } from 'lucide-react'
import type { ReactNode } from 'react'
import { servicePage, type Service } from '@/content/catalogue/services'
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

const BADGE = 'flex min-h-11 items-center gap-2 rounded-full border px-4 font-semibold'

function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section>
      <h2 className="mb-5 text-3xl sm:text-4xl">{title}</h2>
      {children}
    </section>
  )
}

export function ServiceDetail({ clinic, service }: { clinic: ClinicView; service: Service }) {
  return (
    <>
      <TherapyJsonLd
        siteUrl={clinic.siteUrl}
        page={servicePage(service)}
        notSuitable={service.notSuitable}
      />
      <PageHero
        clinic={clinic}
        trail={[
          { href: '/cupping-therapy', label: 'Services' },
          { href: service.path, label: service.title },
        ]}
        eyebrow={service.unaniName}
        title={service.title}
        lead={service.shortDescription}
        picture={service.id}
      >
        <div className="flex flex-wrap gap-2.5 text-forest">
          <p className={`${BADGE} border-brass bg-paper`}>
            <Clock aria-hidden size={18} />
            <span className="sr-only">Duration: </span>
            {service.duration}
          </p>
          <p className={`${BADGE} border-brass bg-brass-light`}>
            <span className="sr-only">Price: </span>
            {formatPaise(service.pricePaise)}
          </p>
        </div>
      </PageHero>

      <Section className="grid gap-14 lg:grid-cols-[minmax(0,42rem)_20rem] lg:justify-between">
        <div className="space-y-14 sm:space-y-18">
          <Part title={`About ${service.title}`}>
            {service.longDescription.map((paragraph) => (
              <p key={paragraph} className="mt-4">
                {paragraph}
              </p>
            ))}
          </Part>
          <Part title="Key Benefits">
            <Ledger points={service.benefits} />
          </Part>
          <Part title="Treatment Process">
            <Journey steps={service.process} />
          </Part>
          <Part title="Conditions We Treat">
            <div className="overflow-hidden rounded-2xl">
              <div className="bg-sage p-6 sm:p-8">
                <h3 className="mb-4 text-xl">People consult us about</h3>
                <MarkedList
                  items={service.conditions}
                  mark="tick"
                  className="gap-x-6 sm:grid-cols-2"
                />
              </div>
              <div className="bg-blush p-6 sm:p-8">
                <h3 className="mb-4 text-xl text-clay">Not for you, or not yet, if</h3>
                <MarkedList items={service.notSuitable} mark="cross" />
              </div>
            </div>
          </Part>
          <Part title="Post-Treatment Care">
            <MarkedList items={service.aftercare} />
            <MedicalNote />
          </Part>
        </div>
        <ServiceSidebar clinic={clinic} service={service} />
      </Section>
    </>
  )
}
