import { addDays } from '@/domain/clinic-time'
import { counted } from '@/domain/counted'

export const MOST_WEEKS = 52

/** A reminder that is later than this, as after an outage, is dropped. */
export const LATE_DAYS = 7

export const comeAgainDay = (visitDate: string, weeks: number) => addDays(visitDate, 7 * weeks)

export const describeComeAgain = (weeks?: number | null) =>
  weeks ? `Come again in ${counted(weeks, 'week')}` : null

/** What staff see of it. It holds no text, so that nothing clinical can reach the desk or a message. */
export interface ComeAgain {
  weeks: number | null
  agreed: boolean
  reminded: boolean
}
