import { USUAL_FREE_CHANGE_HOURS } from '@/domain/appointments/refund-rule'
import { WEEKDAYS } from '@/domain/clinic-time'
import type { Schedule } from './timetable'

/** The hours and fee until staff save their own. */
export const USUAL_SCHEDULE: Schedule = {
  feePaise: 29900,
  seatsPerSlot: 1,
  startEveryMinutes: 60,
  notice: { days: 1, hours: 2 },
  freeChangeHours: USUAL_FREE_CHANGE_HOURS,
  hijriAdjustment: 0,
  hours: {
    periods: [
      { days: WEEKDAYS.filter((day) => day !== 'friday'), opens: '09:00', closes: '20:00' },
    ],
    slotAtClosing: true,
  },
}
