import { useEffect, useState } from 'react'
import { toast } from 'sonner'
import type { WindowDay } from '@/domain/schedule/availability'
import { bookingWindow, isTooSoon } from '@/domain/booking/booking-window'
import { eachDay, isDay } from '@/domain/clinic-time'
import type { Preference } from '@/domain/schedule/preference'
import { planDay, type PlanSubject, type Schedule } from '@/domain/schedule/timetable'
import { trpc } from '@/trpc/react'

const AVAILABILITY_FAILED = 'Unable to check current bookings, but you can still make a request.'
// One retry: with three, the patient would wait 7 seconds before every time is offered instead.
const ALWAYS_FRESH = { staleTime: 0, gcTime: 0, refetchOnWindowFocus: true, retry: 1 }

interface SlotsOptions {
  schedule: Pick<Schedule, 'hours' | 'startEveryMinutes' | 'notice'>
  /** For the usual times, which stand in until the server answers. */
  visit: PlanSubject
  /** A new form, or the token of a booking that is to move. */
  asker: { service?: string; practitioner: Preference; sessionId: string } | { token: string }
  date: string
  /** From the server, so that the first paint has real days. */
  firstDays?: WindowDay[]
}

/** The days and times on offer. If the server cannot say, every usual slot is offered, and the hold decides. */
export function useSlots({ schedule, visit, asker, date, firstDays }: SlotsOptions) {
  const { notice, startEveryMinutes } = schedule
  const usualTimes = (day: string) =>
    planDay({ ...schedule, seatsPerSlot: 1 }, [], visit, day).times

  const [openedAt] = useState(() => new Date())
  const browserWindow = bookingWindow(openedAt, notice)
  const windowQuery = trpc.availability.window.useQuery(asker, {
    ...ALWAYS_FRESH,
    placeholderData: (earlier) => earlier ?? (firstDays && { days: firstDays }),
  })
  const days: WindowDay[] =
    windowQuery.data?.days ??
    eachDay(browserWindow.first, browserWindow.last).map((day) => {
      const times = usualTimes(day)
      return {
        date: day,
        openSlots: times.length,
        closed: times.length === 0,
        firstOpen: null,
        note: null,
      }
    })
  const window = {
    first: days[0]?.date ?? browserWindow.first,
    last: days.at(-1)?.date ?? browserWindow.last,
  }

  const chosen = isDay(date) && window.first <= date && date <= window.last
  const dayQuery = trpc.availability.day.useQuery(
    { ...asker, date },
    { ...ALWAYS_FRESH, enabled: chosen },
  )
  const checking = chosen && dayQuery.isPending
  const day = chosen && !dayQuery.isError ? dayQuery.data : undefined
  // Until a date is chosen, an ordinary day's times keep the place.
  const shownDay = chosen ? date : (days.find(({ closed }) => !closed)?.date ?? window.first)
  const slots =
    day?.slots ??
    usualTimes(shownDay).map((time) => ({
      time,
      open: !chosen || !isTooSoon({ date, time }, openedAt, notice),
    }))

  const failed = windowQuery.isError || dayQuery.isError
  useEffect(() => {
    if (failed) toast.error(AVAILABILITY_FAILED)
  }, [failed])

  return {
    ...{ days, window, slots, chosen, checking, startEveryMinutes },
    unstaffed: !!day?.unstaffed,
    /** The days are still those of the service or practitioner that was chosen before. */
    outdated: windowQuery.isPlaceholderData && days !== firstDays,
  }
}

export type Slots = ReturnType<typeof useSlots>
