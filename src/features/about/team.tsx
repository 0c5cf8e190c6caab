import Link from 'next/link'
import type { TeamMember } from '@/domain/schedule/practitioner'
import { FramedPhoto } from '@/ui/layout/picture'
import { Section, SectionHeading } from '@/ui/layout/section'

function Member({ id, name, photo, about }: TeamMember) {
  return (
    <li className="grid grid-cols-[6rem_1fr] items-start gap-5 sm:grid-cols-[9rem_1fr] sm:gap-7">
      {photo ? (
        <FramedPhoto photo={photo} sizes="9rem" className="aspect-4/5 arch" />
      ) : (
        <div className="relative aspect-4/5 bg-forest arch">
          <div className="lattice absolute inset-0 text-brass-light/40" />
        </div>
      )}
      <div className="wrap-anywhere sm:pt-4">
        <h3 className="text-2xl">
          <bdi>{name}</bdi>
        </h3>
        {about && (
          <p dir="auto" className="mt-2 leading-snug whitespace-pre-line text-muted">
            {about}
          </p>
        )}
        <Link
          href={`/booking?practitioner=${id}`}
          prefetch={false}
          className="link mt-2 inline-block py-1"
        >
          Book with {name}
        </Link>
      </div>
    </li>
  )
}

/** Those who have a photo or a few lines. A name alone is only for the diary and the form. */
export function Team({ practitioners }: { practitioners: TeamMember[] }) {
  const shown = practitioners.filter(({ photo, about }) => photo ?? about)
  if (shown.length === 0) return null
  return (
    <Section id="team" tone="sage">
      <SectionHeading eyebrow="Our team" title="Who will look after you" />
      <ul className="mt-10 grid gap-x-16 gap-y-10 lg:grid-cols-2">
        {shown.map((member) => (
          <Member key={member.id} {...member} />
        ))}
      </ul>
    </Section>
  )
}
