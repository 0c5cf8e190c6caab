// Gives each of the owner's pages its first text.
import type { MigrateUpArgs } from '@payloadcms/db-mongodb'
import { ObjectId } from 'mongodb'
import { PAGES } from '@/domain/pages/pages'
import { readServices } from '@/server/catalogue/read-services'
import { openDatabase } from '@/server/db/database'
import { insertPublished } from './seed/insert-published'
import { about } from './seed/pages/about'
import { acupressure } from './seed/pages/acupressure'
import { benefits } from './seed/pages/benefits'
import { cupping } from './seed/pages/cupping'
import { detox } from './seed/pages/detox'
import { home } from './seed/pages/home'
import { prices } from './seed/pages/prices'
import { privacy } from './seed/pages/privacy'
import { refund } from './seed/pages/refund'
import { regimen } from './seed/pages/regimen'
import { terms } from './seed/pages/terms'
import { unani } from './seed/pages/unani'

/** In the order of the admin's list. */
const SEEDS = [
  ...[home, about, benefits, unani, cupping, acupressure, regimen, detox, prices],
  ...[terms, privacy, refund],
]

export async function up({ payload, session }: MigrateUpArgs) {
  const services = await readServices(openDatabase(payload), session)
  const idOf = (key: unknown) => {
    const service = services.find((each) => each.key === key)
    return service && new ObjectId(service.id)
  }
  const pages = SEEDS.map(({ service, services, regimen, ...seed }, position) => ({
    ...seed,
    position,
    name: PAGES[seed.key].name,
    service: idOf(service),
    services: (services ?? []).flatMap((key) => idOf(key) ?? []),
    ...(regimen && {
      regimen: {
        ...regimen,
        therapies: {
          ...regimen.therapies,
          cards: regimen.therapies.cards?.map((card) => ({ ...card, service: idOf(card.service) })),
        },
      },
    }),
  }))
  await insertPublished({ payload, session }, 'pages', pages)
}

export const down = () => Promise.reject(new Error('Restore the backup from before the upgrade.'))
