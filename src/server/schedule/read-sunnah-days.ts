import { isOfferedOnline, type Service } from '@/domain/catalogue/service'
import type { Deps } from '@/server/deps'
import { readWindow } from './read-availability'

/** Two lunar months of them. */
const SHOWN = 6

/** The next Sunnah days, for the first of these services that marks them and can be booked online. */
export async function readSunnahDays(deps: Deps, services: Service[]) {
  const service = services.find((each) => each.sunnahDays && isOfferedOnline(each))
  if (!service) return null
  const { days } = await readWindow(deps, { service: service.label })
  const marked = days.flatMap(({ sunnahDay, ...day }) => (sunnahDay ? { ...day, sunnahDay } : []))
  return marked.length > 0 ? { service, days: marked.slice(0, SHOWN) } : null
}
