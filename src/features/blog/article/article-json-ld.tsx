import type { Thing, WithContext } from 'schema-dts'
import type { ClinicView } from '@/domain/clinic'
import { POST_CATEGORIES, type PostView } from '@/domain/posts/post'
import { sharingImagePath } from '@/domain/sharing-image'
import { JsonLd } from '@/ui/json-ld'

const hasContext = (item: unknown): item is WithContext<Thing> =>
  typeof item === 'object' && item !== null && '@context' in item

export function ArticleJsonLd({ clinic, post }: { clinic: ClinicView; post: PostView }) {
  const { seo } = post
  const absolute = (address: string) => new URL(address, clinic.siteUrl).href
  const writersOwn = [seo.schemaMarkup].flat().filter(hasContext)
  return (
    <>
      <JsonLd
        data={{
          '@context': 'https://schema.org',
          '@type': 'BlogPosting',
          headline: post.title,
          inLanguage: post.language,
          description: seo.description,
          image: absolute(seo.openGraph.image ?? sharingImagePath('hero')),
          url: absolute(seo.canonical),
          mainEntityOfPage: absolute(seo.canonical),
          datePublished: post.publishedDate ?? undefined,
          dateModified: post.updatedAt,
          articleSection: post.category ? POST_CATEGORIES[post.category] : undefined,
          keywords: seo.keywords.join(', ') || undefined,
          author: { '@type': 'Person', name: post.author },
          publisher: {
            '@type': 'MedicalClinic',
            '@id': absolute('/#clinic'),
            name: clinic.name,
            logo: absolute('/logo.png'),
          },
        }}
      />
      {writersOwn.map((data, index) => (
        <JsonLd key={index} data={data} />
      ))}
    </>
  )
}
