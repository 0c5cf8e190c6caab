import type { CollectionBeforeDeleteHook, FilterOptions, RelationshipField } from 'payload'
import { relationship } from 'payload/shared'
import { refuse } from '@collections/errors'
import type { Service } from '@/domain/catalogue/service'
import { readServices } from '@/server/catalogue/read-services'
import { depsFor } from '@/server/deps'

/** A choice among the services that pass `offered`. One that was retired since may stay chosen. */
export function serviceLink(
  offered: (service: Service) => boolean,
  admin: Pick<NonNullable<RelationshipField['admin']>, 'condition' | 'description' | 'position'>,
) {
  const filterOptions: FilterOptions = async ({ req }) => {
    const services = await readServices(depsFor(req.payload).db)
    return { id: { in: services.filter(offered).map(({ id }) => id) } }
  }
  const validate: typeof relationship = (value, options) =>
    relationship(value, { ...options, filterOptions: undefined })
  return {
    type: 'relationship',
    relationTo: 'services',
    filterOptions,
    validate,
    admin: {
      ...admin,
      allowCreate: false,
      allowEdit: false,
      disableListColumn: true,
      disableListFilter: true,
    },
  } as const
}

const LINKS = [
  'service',
  'services',
  'regimen.therapies.cards.service',
  'unani.treatments.cards.service',
  'acupressure.treatments.cards.service',
]

export const refuseIfOnAPage: CollectionBeforeDeleteHook = async ({ id, req }) => {
  for (const draft of [false, true]) {
    const where = { or: LINKS.map((path) => ({ [path]: { equals: id } })) }
    const { docs } = await req.payload.find({ collection: 'pages', where, draft, depth: 0, req })
    if (docs[0])
      throw refuse(
        'CONFLICT',
        `The page “${docs[0].name}” names this service. Take it off that page and publish, or retire the service instead.`,
      )
  }
}
