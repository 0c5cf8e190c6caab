import { indexByLabel } from '@/domain/catalogue/service'
import { COURSES, KEY_LABELS, NONE, type Figure } from '@/domain/reports/figures'
import { readServices } from '@/server/catalogue/read-services'
import type { Deps } from '@/server/deps'
import { readPractitioners } from '@/server/schedule/read-rota'

/** Prefixes for keys that hold text: a visit's own label of its service, and where a booking came from. */
export const SERVICE_LABEL = 'label:'
export const SITE = 'site:'

/** Names are looked up as a report is read, so renaming a service or a practitioner outdates no sum. */
export async function readNames({ db }: Deps) {
  const [services, practitioners] = await Promise.all([readServices(db), readPractitioners(db)])
  const serviceOf = indexByLabel(services)
  const names = new Map([
    ...services.map(({ id, label }) => [id, label] as const),
    ...practitioners.map(({ id, name }) => [id, name] as const),
  ])
  const textOf = (key: string) => (key.includes(':') ? key.slice(key.indexOf(':') + 1) : null)

  return {
    hasPractitioners: practitioners.length > 0,
    /** One key for all of a service's labels, and none for a practitioner who was deleted. */
    keyOf(figure: Figure, stored: string) {
      if (figure === 'service' && stored.startsWith(SERVICE_LABEL))
        return serviceOf(stored.slice(SERVICE_LABEL.length))?.id ?? stored
      if (figure === 'practitioner' || figure === 'minutes')
        return names.has(stored) || stored === COURSES ? stored : NONE
      return stored
    },
    labelOf: (figure: Figure, key: string) =>
      new Map(Object.entries(KEY_LABELS[figure] ?? {})).get(key) ??
      names.get(key) ??
      textOf(key) ??
      'No longer listed',
  }
}

export type Names = Awaited<ReturnType<typeof readNames>>
