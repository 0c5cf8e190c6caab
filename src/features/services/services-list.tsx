import Link from 'next/link'
import { LISTED_SERVICES, servicePage, SERVICES_PAGE } from '@/content/catalogue/services'
import type { ClinicView } from '@/domain/clinic'
import { BookingCall } from '@/ui/clinic/booking-call'
import { PageHero } from '@/ui/layout/page-hero'
import { Section, SectionHeading } from '@/ui/layout/section'
import { TherapyJsonLd } from '@/ui/therapy-json-ld'
import { PriceChart } from './price-chart'
import { ServiceCard } from './service-card'

export function ServicesList({ clinic }: { clinic: ClinicView }) {
  return (
    <>
      {LISTED_SERVICES.map((service) => (
        <TherapyJsonLd key={service.id} siteUrl={clinic.siteUrl} page={servicePage(service)} />
      ))}
      <PageHero
        clinic={clinic}
        trail={[{ href: SERVICES_PAGE.path, label: SERVICES_PAGE.name }]}

        title="What we offer, and what it costs"
        lead="Cupping, massage, steam, leeches and diet. The chart lists our sessions, and each therapy’s page tells you what the visit involves and who should not have it."
      />

      <Section id="prices">
        <PriceChart feePaise={clinic.feePaise} />
        <SectionHeading
          eyebrow="The therapies"
          title="Seven ways we work"
          className="mt-14 sm:mt-24"
        />
        <ul aria-label="Services" className="mt-10 grid gap-x-8 md:grid-cols-6">
          {LISTED_SERVICES.map((service, index) => (
            <ServiceCard
              key={service.id}
              service={service}
              photos={clinic.photos}
              large={index < 3}
            />
          ))}
        </ul>
        <p className="border-t border-brass/40 pt-7">
          Looking for something gentler? Read about our{' '}
          <Link id="oil-massage" href="/service/oil-massage" className="link">
            herbal oil massage
          </Link>{' '}
          or{' '}
          <Link href="/acupressure-therapy" className="link">
            acupressure
          </Link>
          .
        </p>
      </Section>

      <BookingCall clinic={clinic} title="Not sure which one you need?">
        Choose “Not decided Yet” when you book, and settle it with the doctor when you come.
      </BookingCall>
    </>
  )
}
