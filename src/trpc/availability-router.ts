import * as z from 'zod/mini'
import { dateField, serviceField, sessionIdField } from '@/domain/booking/booking-form'
import { readDay, readWindow } from '@/server/schedule/read-availability'
import { procedure, router } from './init'
import { dayAvailability, windowAvailability } from './outputs'

const asker = z.object({ service: z.optional(serviceField), sessionId: z.optional(sessionIdField) })

export const availabilityRouter = router({
  day: procedure
    .input(z.extend(asker, { date: dateField }))
    .output(dayAvailability)
    .query(({ ctx, input }) => readDay(ctx.deps, input)),
  window: procedure
    .input(z.nullish(asker))
    .output(windowAvailability)
    .query(({ ctx, input }) => readWindow(ctx.deps, input ?? {})),
})
