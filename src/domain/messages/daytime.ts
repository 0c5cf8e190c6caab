import { clinicClock } from '@/domain/clinic-time'

const [FROM, UNTIL] = ['08:00', '21:00']

/** A message that can wait goes only in these hours. */
export function isDaytime(now: Date) {
  const { time } = clinicClock(now)
  return FROM <= time && time < UNTIL
}
