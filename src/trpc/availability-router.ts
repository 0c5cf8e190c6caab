import * as z from 'zod/mini'
import {
  dateField,
  preferenceField,
  serviceField,
  sessionIdField,
  tokenField,
} from '@/domain/booking/booking-form'
import type { Deps } from '@/server/deps'
import { readDay, readWindow, type Asker } from '@/server/schedule/read-availability'
import { requirePractitioner } from '@/server/schedule/require-practitioner'
import { requireService } from '@/server/schedule/require-service'
import { procedure, router } from './init'
import { dayAvailability, windowAvailability } from './outputs'

const asker = z.object({
  service: z.optional(serviceField),
  practitioner: z.nullish(preferenceField),
  womanPractitioner: z.optional(z.boolean()),
  sessionId: z.optional(sessionIdField),
  token: z.optional(tokenField),
})

async function checked<Input extends Asker>(deps: Deps, input: Input) {
  if (input.service) await requireService(deps, input.service)
  await requirePractitioner(deps, input)
  return input
}

export const availabilityRouter = router({
  day: procedure
    .input(z.extend(asker, { date: dateField }))
    .output(dayAvailability)
    .query(async ({ ctx: { deps }, input }) => readDay(deps, await checked(deps, input))),
  window: procedure
    .input(z.nullish(asker))
    .output(windowAvailability)
    .query(async ({ ctx: { deps }, input }) => readWindow(deps, await checked(deps, input ?? {}))),
})
