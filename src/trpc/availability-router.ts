import * as z from 'zod/mini'
import { dateField, serviceField, sessionIdField } from '@/domain/booking/booking-form'
import { readDay, readWindow } from '@/server/schedule/read-availability'
import { procedure, router } from './init'

const asker = z.object({ service: z.optional(serviceField), sessionId: z.optional(sessionIdField) })

export const availabilityRouter = router({
  day: procedure
    .input(z.extend(asker, { date: dateField }))
    .query(({ ctx, input }) => readDay(ctx.deps, input)),
  window: procedure
    .input(z.nullish(asker))
    .query(({ ctx, input }) => readWindow(ctx.deps, input ?? {})),
})
