import { refusals } from '@/domain/refusals'
import { isByName } from '@/domain/schedule/preference'
import type { Deps } from '@/server/deps'
import type { Asker } from './read-availability'
import { recentCalendar } from './recent-calendar'

/** Refuses an id that names nobody, and a form that asks for a woman and a man at once. */
export async function requirePractitioner(deps: Deps, { practitioner, womanPractitioner }: Asker) {
  if (!practitioner) return
  const { practitioners } = await recentCalendar(deps)
  const named = practitioners.find(({ id }) => id === practitioner)
  if (isByName(practitioner) && !named) throw refusals.unknownPractitioner()
  if (womanPractitioner && (named?.sex ?? practitioner) === 'man') throw refusals.twoPreferences()
}
