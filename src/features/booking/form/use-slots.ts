import { useEffect, useState } from 'react'
import { toast } from 'sonner'
import type { WindowDay } from '@/domain/schedule/availability'
import { bookingWindow } from '@/domain/booking/booking-window'
import { eachDay, isDay } from '@/domain/clinic-time'
import { planDay, type Timetable } from '@/domain/schedule/timetable'
import { trpc } from '@/trpc/react'

const AVAILABILITY_FAILED = 'Unable to check current bookings, but you can still make a request.'
// One retry: with three, the patient would wait 7 seconds before every time is offered instead.
const ALWAYS_FRESH = { staleTime: 0, gcTime: 0, refetchOnWindowFocus: true, retry: 1 }

interface SlotsOptions {
  hours: Timetable
  service: string
  date: string
  sessionId?: string
  /** From the server, so that the first paint has real days. */
  firstDays?: WindowDay[]
}

/** The days and times on offer. If the server cannot say, every usual slot is offered, and the hold decides. */
export function useSlots({ hours, date, sessionId, firstDays, ...options }: SlotsOptions) {
  const service = options.service || undefined
  const usualTimes = (day: string) =>
    planDay(
      { seatsPerSlot: 1, startEveryMinutes: 60, hours },
      [],
      { minutes: 60, timetable: null },
      day,
    ).times

  const [browserWindow] = useState(() => bookingWindow(new Date(), { days: 1 }))
  const windowQuery = trpc.availability.window.useQuery(
    { service, sessionId },
    {
      ...ALWAYS_FRESH,
      placeholderData: (earlier) => earlier ?? (firstDays && { days: firstDays }),
    },
  )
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
    { date, service, sessionId },
    { ...ALWAYS_FRESH, enabled: chosen },
  )
  const checking = chosen && dayQuery.isPending
  // Until a date is chosen, an ordinary day's times keep the place.
  const shownDay = chosen ? date : (days.find((day) => !day.closed)?.date ?? window.first)
  const slots =
    (chosen && !dayQuery.isError && dayQuery.data?.slots) ||
    usualTimes(shownDay).map((time) => ({ time, open: true }))

  const failed = windowQuery.isError || dayQuery.isError
  useEffect(() => {
    if (failed) toast.error(AVAILABILITY_FAILED)
  }, [failed])

  return { days, window, slots, chosen, checking }
}

export type Slots = ReturnType<typeof useSlots>
