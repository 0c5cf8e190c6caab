import clsx from 'clsx'
import type { ClinicView } from '@/domain/clinic'
import { FramedPhoto } from '@/ui/layout/picture'
import { Section, SectionHeading } from '@/ui/layout/section'

export function RoomGallery({ clinic: { gallery, name } }: { clinic: ClinicView }) {
  const count = gallery.length
  if (count === 0) return null
  // Full rows for any count: on a wide screen pairs and then threes, on a phone one and then pairs.
  const inPairs = ((3 - (count % 3)) % 3) * 2
  return (
    <Section tone="parchment">
      <SectionHeading eyebrow="Before you come" title="Inside the clinic" />
      <div className="mt-8 grid grid-cols-2 gap-x-3 gap-y-5 sm:mt-10 sm:gap-6 lg:grid-cols-6">
        {gallery.map((photo, index) => (
          <figure
            key={index}
            className={clsx(
              index === 0 && count % 2 === 1 && 'col-span-2',
              index < inPairs ? 'lg:col-span-3' : 'lg:col-span-2',
            )}
          >
            <FramedPhoto
              photo={{ ...photo, alt: photo.alt ? '' : `A room at ${name}` }}
              frame={4 / 3}
              sizes="(min-width: 64rem) 36rem, 90vw"
              className="aspect-4/3 rounded-xl"
            />
            {photo.alt && (
              <figcaption className="mt-2 text-sm wrap-anywhere text-muted">{photo.alt}</figcaption>
            )}
          </figure>
        ))}
      </div>
    </Section>
  )
}
