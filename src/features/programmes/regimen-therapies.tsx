import Link from 'next/link'
import { withServices, type PageProps } from '@/domain/pages/pages'
import { Picture } from '@/ui/layout/picture'
import { Section } from '@/ui/layout/section'
import { CopyHeading } from '@/ui/pages/copy'

/** The therapies as a row of arch-shaped pictures. */
export function RegimenTherapies({ clinic: { photos }, page }: PageProps<'regimen'>) {
  const cards = withServices(page.copy.therapies.cards, page.catalogue)
  if (cards.length === 0) return null
  return (
    <Section tone="parchment">
      <CopyHeading of={page.copy.therapies} />
      <ul className="mt-10 grid grid-cols-2 gap-x-5 gap-y-9 wrap-anywhere sm:grid-cols-3 xl:grid-cols-6">
        {cards.map(({ id, picture, service, title, english, text }) => (
          <li key={id} className="relative">
            <div className="bg-brass p-px arch">
              <Picture
                name={picture}
                photos={photos}
                sizes="(min-width: 40rem) 18rem, 45vw"
                className="aspect-4/5 arch"
              />
            </div>
            <h3 className="mt-4 text-xl">{title}</h3>
            {service?.slug ? (
              <Link
                href={`/service/${service.slug}`}
                prefetch={false}
                className="link after:absolute after:inset-0"
              >
                {english}
              </Link>
            ) : (
              <p className="font-semibold">{english}</p>
            )}
            <p className="mt-1.5 text-[1.0625rem] leading-snug text-muted">{text}</p>
          </li>
        ))}
      </ul>
    </Section>
  )
}
