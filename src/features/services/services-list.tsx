import Link from 'next/link'
import { LISTED_SERVICES, servicePage, SERVICES_PAGE } from '@/content/services'
import type { ClinicView } from '@/domain/clinic'
import { BookingCall } from '@/ui/booking-call'
import { PageHero } from '@/ui/page-hero'
import { Section, SectionHeading } from '@/ui/section'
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
        eyebrow="Services and prices"
        title="What we offer, and what it costs"
        lead="Cupping, massage, steam, leeches and diet. Read the chart first, then see what each visit involves."
      />

      <Section id="prices">
        <PriceChart feePaise={clinic.feePaise} />
      </Section>

      <Section className="-mt-14 sm:-mt-24">
        <SectionHeading eyebrow="The therapies" title="Seven ways we work" />
        <ul aria-label="Services" className="mt-10 grid gap-x-12 md:grid-cols-2">
          {LISTED_SERVICES.map((service, index) => (
            <ServiceCard
              key={service.id}
              service={service}
              photos={clinic.photos}
              large={index < 2}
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
