import type { TherapyPage } from '@/content/catalogue/therapy-copy'
import { JsonLd } from './json-ld'

interface TherapyJsonLdProps {
  siteUrl: string
  page: Pick<TherapyPage, 'path' | 'name' | 'description'>
  notSuitable?: string[]
}

export function TherapyJsonLd({ siteUrl, page, notSuitable }: TherapyJsonLdProps) {
  return (
    <JsonLd
      data={{
        '@context': 'https://schema.org',
        '@type': 'MedicalTherapy',
        name: page.name,
        description: page.description,
        url: new URL(page.path, siteUrl).href,
        contraindication: notSuitable?.length ? notSuitable : undefined,
      }}
    />
  )
}
