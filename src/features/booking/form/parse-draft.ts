import * as z from 'zod/mini'
import { bookingDetails, dateField } from '@/domain/booking/booking-form'
import { OUTSIDE_WINDOW } from '@/domain/booking/booking-window'
import type { Draft } from './draft'

export function parseDraft(draft: Draft, window: { first: string; last: string }) {
  const date = dateField.check(
    z.refine((day) => window.first <= day && day <= window.last, OUTSIDE_WINDOW),
  )
  return z.extend(bookingDetails, { date }).safeParse(draft)
}
