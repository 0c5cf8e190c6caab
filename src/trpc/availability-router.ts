import * as z from 'zod/mini'
import { dateField, serviceField, sessionIdField } from '@/domain/booking/booking-form'
import { readDay, readWindow } from '@/server/schedule/read-availability'
import { requireService } from '@/server/schedule/require-service'
import { procedure, router } from './init'
import { dayAvailability, windowAvailability } from './outputs'

const asker = z.object({ service: z.optional(serviceField), sessionId: z.optional(sessionIdField) })

export const availabilityRouter = router({
  day: procedure
    .input(z.extend(asker, { date: dateField }))
    .output(dayAvailability)
    .query(async ({ ctx: { deps }, input }) => {
      if (input.service) await requireService(deps, input.service)
      return readDay(deps, input)
    }),
  window: procedure
    .input(z.nullish(asker))
    .output(windowAvailability)
    .query(async ({ ctx: { deps }, input }) => {
      if (input?.service) await requireService(deps, input.service)
      return readWindow(deps, input ?? {})
    }),
})
