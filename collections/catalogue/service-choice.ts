import type { FilterOptions } from 'payload'
import { relationship } from 'payload/shared'
import type { Service } from '@/domain/catalogue/service'
import { readServices } from '@/server/catalogue/read-services'
import { depsFor } from '@/server/deps'

/** A choice among the services that pass `offered`. One that was retired since may stay chosen. */
export function serviceChoice(offered: (service: Service) => boolean, { mustExist = false } = {}) {
  const filterOptions: FilterOptions = async ({ req }) => {
    const services = await readServices(depsFor(req.payload).db)
    return { id: { in: services.filter(offered).map(({ id }) => id) } }
  }
  // Payload checks that an id exists only against a filter.
  const anyService = mustExist ? { id: { exists: true } } : undefined
  const validate: typeof relationship = (value, options) =>
    relationship(value, { ...options, filterOptions: anyService })
  return { type: 'relationship', relationTo: 'services', filterOptions, validate } as const
}
