import { WEEKDAYS } from '@/domain/clinic-time'
import type { Schedule } from './timetable'

const allBut = (...closed: string[]) => WEEKDAYS.filter((day) => !closed.includes(day))

/** The hours and fee until staff save their own. */
export const USUAL_SCHEDULE: Schedule = {
  feePaise: 29900,
  seatsPerSlot: 1,
  timetables: {
    clinic: {
      periods: [{ days: allBut('friday'), opens: '09:00', closes: '20:00' }],
      slotAtClosing: true,
    },
    greekRegimen: {
      periods: [
        { days: allBut('friday', 'sunday'), opens: '11:00', closes: '13:00' },
        { days: allBut('sunday'), opens: '16:30', closes: '19:30' },
      ],
      slotAtClosing: false,
    },
  },
}
