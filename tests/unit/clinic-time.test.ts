import { afterEach, expect, test, vi } from 'vitest'
import { describeNotes } from '@/domain/schedule/availability'
import { bookingWindow } from '@/domain/booking/booking-window'
import { formatListDay, formatSlot, formatTime } from '@/domain/clinic-time'
import { freeChangeDeadline } from '@/domain/appointments/refund-rule'

afterEach(() => vi.unstubAllEnvs())

const WINDOWS = [
  ['2030-01-15', '2030-01-16', '2030-04-15'],
  ['2030-01-31', '2030-02-01', '2030-04-30'],
  ['2030-02-28', '2030-03-01', '2030-05-28'],
  ['2030-03-10', '2030-03-11', '2030-06-10'],
  ['2030-11-30', '2030-12-01', '2031-02-28'],
  ['2031-11-30', '2031-12-01', '2032-02-29'],
  ['2030-12-31', '2031-01-01', '2031-03-31'],
]

test.each(['UTC', 'America/Los_Angeles', 'Pacific/Kiritimati', 'Asia/Kolkata'])(
  'on a machine in %s, the window and the shown times are the clinic’s',
  (zone) => {
    vi.stubEnv('TZ', zone)
    for (const [today, first, last] of WINDOWS) {
      for (let hour = 0; hour < 24; hour++) {
        for (const rest of ['00:00', '59:59']) {
          expect(
            bookingWindow(new Date(`${today}T${String(hour).padStart(2, '0')}:${rest}+05:30`), {
              days: 1,
            }),
          ).toEqual({ first, last })
        }
      }
    }
    expect(formatSlot({ date: '2024-03-05', time: '13:00' })).toBe('Tuesday, 5 March at 01:00 PM')
    expect(formatListDay('2024-03-05')).toBe('Mar 05, 2024')
    expect(freeChangeDeadline({ date: '2024-03-05', time: '09:00' }).toISOString()).toBe(
      '2024-03-04T15:30:00.000Z',
    )
  },
)

test('noon and midnight', () => {
  expect(['00:00', '09:00', '12:00'].map(formatTime)).toEqual(['12:00 AM', '09:00 AM', '12:00 PM'])
})

test('the calendar joins only neighbouring days under one note', () => {
  const notes = [null, 'Eid', 'Eid', 'Eid', null, 'Eid', 'Short day']
  expect(describeNotes(notes.map((note, index) => ({ date: `2030-01-1${index}`, note })))).toEqual([
    'Fri 11 Jan to Sun 13 Jan: Eid',
    'Tue 15 Jan: Eid',
    'Wed 16 Jan: Short day',
  ])
})
