import { isOfferedOnline } from '@/domain/catalogue/service'
import { refusals } from '@/domain/refusals'
import type { Deps } from '@/server/deps'
import { recentCalendar } from './recent-calendar'

/** A retired service counts: its bookings can still be paid for, given up or moved. */
export async function requireService(deps: Deps, label: string) {
  const service = (await recentCalendar(deps)).serviceOf(label)
  if (!service) throw refusals.unknownService()
  return service
}

export async function requireOfferedService(deps: Deps, label: string) {
  const service = await requireService(deps, label)
  if (!isOfferedOnline(service)) throw refusals.notOffered(service.label)
  return service
}
