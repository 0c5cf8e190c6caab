import type { CollectionBeforeDeleteHook, RelationshipField } from 'payload'
import { serviceChoice } from '@collections/catalogue/service-choice'
import { refuse } from '@collections/errors'
import type { Service } from '@/domain/catalogue/service'

export function serviceLink(
  offered: (service: Service) => boolean,
  admin: Pick<NonNullable<RelationshipField['admin']>, 'condition' | 'description' | 'position'>,
) {
  return {
    ...serviceChoice(offered),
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
