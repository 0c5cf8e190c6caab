import * as z from 'zod/mini'
import { bookingDetails, orNoEmail } from '@/domain/booking/booking-form'
import { outsideWindow } from '@/domain/booking/booking-window'
import { isDay } from '@/domain/clinic-time'
import type { Notice } from '@/domain/schedule/timetable'
import type { Draft } from './draft'

export function parseDraft(draft: Draft, window: { first: string; last: string }, notice: Notice) {
  const isInWindow = (day: string) => isDay(day) && window.first <= day && day <= window.last
  const date = z.string().check(z.refine(isInWindow, outsideWindow(notice)))
  return orNoEmail(z.extend(bookingDetails, { date })).safeParse(draft)
}
