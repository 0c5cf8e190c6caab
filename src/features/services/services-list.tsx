import Link from 'next/link'
import type { PriceGroup } from '@/domain/catalogue/price-chart'
import type { ServicePage } from '@/domain/catalogue/service-page'
import type { PageProps } from '@/domain/pages/pages'
import { Section, SectionHeading } from '@/ui/layout/section'
import { ClosingCall } from '@/ui/pages/closing-call'
import { PageTop } from '@/ui/pages/page-top'
import { TherapyJsonLd } from '@/ui/therapy-json-ld'
import { PriceChart } from './price-chart'
import { ServiceCard } from './service-card'

interface ServicesListProps extends PageProps<'prices'> {
  pages: ServicePage[]
  chart: PriceGroup[]
}

const FROM_TWO = ['Two', 'Three', 'Four', 'Five', 'Six', 'Seven', 'Eight', 'Nine', 'Ten']

export function ServicesList({ clinic, page, pages, chart }: ServicesListProps) {
  const cards = pages.filter(({ hasCard }) => hasCard)
  const gentler = pages.find(({ key, hasCard }) => key === 'oil-massage' && !hasCard)
  return (
    <>
      {cards.map(({ id, seo }) => (
        <TherapyJsonLd key={id} siteUrl={clinic.siteUrl} page={seo} />
      ))}
      <PageTop clinic={clinic} page={page} />

      <Section id="prices">
        {chart.length > 0 && <PriceChart clinic={clinic} groups={chart} />}
        {cards.length > 0 && (
          <>
            <SectionHeading
              eyebrow="The therapies"
              title={`${FROM_TWO[cards.length - 2] ?? 'The'} ways we work`}
              className="not-first:mt-14 sm:not-first:mt-24"
            />
            <ul aria-label="Services" className="mt-10 grid gap-x-8 md:grid-cols-6">
              {cards.map((service, index) => (
                <ServiceCard key={service.id} service={service} large={index < 3} />
              ))}
            </ul>
          </>
        )}
        {gentler && (
          <p className="border-t border-brass/40 pt-7">
            Looking for something gentler? Read about our{' '}
            <Link id={gentler.slug} href={gentler.path} className="link">
              {gentler.label.toLowerCase()}
            </Link>{' '}
            or{' '}
            <Link href="/acupressure-therapy" className="link">
              acupressure
            </Link>
            .
          </p>
        )}
      </Section>

      <ClosingCall clinic={clinic} page={page} />
    </>
  )
}
