import Link from 'next/link'
import type { ServicePage } from '@/domain/catalogue/service-page'
import type { ClinicView } from '@/domain/clinic'
import { Picture } from '@/ui/layout/picture'

const KINDS = [
  { kind: 'dry', id: 'dry-cupping', title: 'Dry cupping' },
  { kind: 'wet', id: 'wet-cupping', title: 'Wet cupping' },
] as const

interface CuppingComparisonProps extends Pick<ClinicView, 'photos'> {
  comparison: { title: string; dry: string; wet: string }[]
  services: ServicePage[]
}

/** The two kinds stay side by side on a phone too, their rows level with each other. */
export function CuppingComparison({ photos, comparison, services }: CuppingComparisonProps) {
  return (
    <div className="grid grid-cols-2 gap-x-5 sm:gap-x-10">
      {KINDS.map(({ kind, id, title }) => {
        const service = services.find(({ key }) => key === id)
        const rows = [
          ...comparison.map((row) => ({ label: row.title, value: row[kind] })),
          { label: 'Time to allow', value: service?.duration ?? 'Ask us' },
        ]
        return (
          <div
            key={id}
            className="grid grid-rows-subgrid"
            style={{ gridRow: `span ${rows.length + 2}` }}
          >
            <div className="pb-4">
              <Picture
                {...(service?.picture ?? { name: id, photos })}
                sizes="(min-width: 64rem) 20rem, 45vw"
                frame={1}
                className="aspect-square rounded-t-full"
              />
              <h3 className="mt-4 text-xl sm:text-3xl">{title}</h3>
              <p className="text-sm text-brass-ink">{service?.unaniName}</p>
            </div>
            <dl className="grid grid-rows-subgrid" style={{ gridRow: `span ${rows.length}` }}>
              {rows.map(({ label, value }) => (
                <div key={label} className="border-t border-line py-3">
                  <dt className="text-sm text-muted">{label}</dt>
                  <dd className="leading-snug">{value}</dd>
                </div>
              ))}
            </dl>
            {service && (
              <Link href={service.path} className="link border-t border-line pt-4 leading-snug">
                More on {kind} cupping
              </Link>
            )}
          </div>
        )
      })}
    </div>
  )
}
