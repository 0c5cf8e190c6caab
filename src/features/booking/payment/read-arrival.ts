import * as z from 'zod/mini'
import { ARRIVAL_KEY } from '@/domain/booking/arrival'

/** What `RememberArrival` noted. The server checks its fields. */
export function readArrival() {
  try {
    const kept: unknown = JSON.parse(localStorage.getItem(ARRIVAL_KEY) ?? '')
    const { until, ...arrival } = z.looseObject({ until: z.number() }).parse(kept)
    return Date.now() < until ? arrival : undefined
  } catch {
    return undefined
  }
}
