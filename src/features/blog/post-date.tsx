import { clinicClock, formatLongDay } from '@/domain/clinic-time'

export function PostDate({ instant }: { instant: string | null }) {
  if (!instant) return <span>Recently</span>
  const { date } = clinicClock(new Date(instant))
  return <time dateTime={date}>{formatLongDay(date)}</time>
}
