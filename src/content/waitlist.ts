import { formatTime } from '@/domain/clinic-time'

const NAMED = 3

/** '11:00 AM, 12:00 PM, 01:00 PM and 4 more' */
export const describeTimes = (times: string[]) =>
  times.slice(0, NAMED).map(formatTime).join(', ') +
  (times.length > NAMED ? ` and ${times.length - NAMED} more` : '')
