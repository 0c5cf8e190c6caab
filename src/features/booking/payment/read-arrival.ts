import { ARRIVAL_KEY } from '@/domain/booking/arrival'

/** What `RememberArrival` noted. The server checks its fields, as a schema here would add 20 KB. */
export function readArrival() {
  try {
    const kept: unknown = JSON.parse(localStorage.getItem(ARRIVAL_KEY) ?? '')
    if (typeof kept !== 'object' || !kept || !('until' in kept)) return undefined
    const { until, ...arrival } = kept
    return Date.now() < Number(until) ? arrival : undefined
  } catch {
    return undefined
  }
}
