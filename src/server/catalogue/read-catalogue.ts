import { groupPrices } from '@/domain/catalogue/price-chart'
import { servicePath, type ServiceLink } from '@/domain/catalogue/service-page'
import type { ClinicView } from '@/domain/clinic'
import { SECOND } from '@/domain/clinic-time'
import type { Service } from '@/payload-types'
import type { Database } from '@/server/db/database'
import type { Deps } from '@/server/deps'
import { toPricedService, toServicePage } from './to-service-page'

/** The published services' pages and price chart. A `draft` stands in for its published self. */
export async function readCatalogue({ payload }: Deps, clinic: ClinicView, draft?: Service) {
  const { docs } = await payload.find({
    collection: 'services',
    where: { _status: { equals: 'published' } },
    depth: 1,
    pagination: false,
  })
  const services = [...docs.filter(({ id }) => id !== draft?.id), ...(draft ? [draft] : [])].sort(
    (a, b) => (a.position ?? 0) - (b.position ?? 0) || a.id.localeCompare(b.id),
  )
  return {
    pages: services.flatMap((service) => toServicePage(service, clinic) ?? []),
    chart: groupPrices(
      services
        .filter(({ onChart }) => onChart)
        .map((service) => ({
          ...toPricedService(service),
          heading: service.chartHeading,
          path: service.slug ? servicePath(service.slug) : null,
        })),
    ),
  }
}

const HAS_PAGE = { _status: 'published', slug: { $type: 'string' } } as const

/** Through the driver: every page's menu and footer need these, the uncached ones too. */
export async function readServiceLinks(db: Database): Promise<ServiceLink[]> {
  const projection = { label: 1, shortName: 1, slug: 1, inMenu: 1, inFooter: 1 }
  const services = await db.services
    .find(HAS_PAGE, { projection })
    .sort({ position: 1, _id: 1 })
    .toArray()
  return services.map(({ label, shortName, slug, inMenu, inFooter }) => ({
    href: servicePath(slug ?? ''),
    label: shortName?.trim() || label,
    inMenu: !!inMenu,
    inFooter: !!inFooter,
  }))
}

/** Whether the slug is a published page's, or was. */
export async function hasServicePage(db: Database, slug: string) {
  const options = { projection: { _id: 1 }, timeoutMS: 2 * SECOND }
  return !!(await db.services.findOne({ ...HAS_PAGE, slugs: slug }, options))
}
