import { addDays } from '@/domain/clinic-time'

const SUNNAH_DAYS = [17, 19, 21]

const HIJRI_DAY = new Intl.DateTimeFormat('en-u-ca-islamic-umalqura', {
  day: 'numeric',
  timeZone: 'UTC',
})

/** 17, 19 or 21 if the date is that day of the lunar month, which begins `adjustment` days late here. */
export function sunnahDayOf(date: string, adjustment: number) {
  const day = Number.parseInt(HIJRI_DAY.format(new Date(`${addDays(date, -adjustment)}T12:00Z`)))
  return SUNNAH_DAYS.includes(day) ? day : null
}
