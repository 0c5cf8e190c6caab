import { clinicJsonLd } from '@/app/(site)/clinic-json-ld'
import { pageMetadata } from '@/app/(site)/page-metadata'
import { loadClinic } from '@/app/load'
import { ClinicMap } from '@/features/contact/clinic-map'
import { VisitUs } from '@/features/contact/visit-us'
import { WriteToUs } from '@/features/contact/write-to-us'
import { JsonLd } from '@/ui/json-ld'
import { PageHero } from '@/ui/layout/page-hero'
import { Section } from '@/ui/layout/section'

const PAGE = { href: '/contact', label: 'Contact Us' }

export async function generateMetadata() {
  const { address } = await loadClinic()
  return pageMetadata({
    path: PAGE.href,
    title: PAGE.label,
    description: `Find us at ${address.line}. See our opening hours and the map, call us or send a message.`,
  })
}

export default async function ContactPage() {
  const clinic = await loadClinic()
  return (
    <>
      <PageHero
        clinic={clinic}
        trail={[PAGE]}
        title={PAGE.label}
        lead="Not sure which therapy to ask for, or whether it is safe for you? Call, write or come by. No question is too small."
        picture="contact"
      />
      <Section className="grid items-start gap-x-16 gap-y-12 lg:grid-cols-[2fr_3fr]">
        <VisitUs clinic={clinic} />
        <WriteToUs phone={clinic.phone} />
        <ClinicMap clinic={clinic} />
      </Section>
      <JsonLd data={clinicJsonLd(clinic)} />
    </>
  )
}
