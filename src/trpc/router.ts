import * as z from 'zod/mini'
import { tokenField } from '@/domain/booking/booking-form'
import { contactMessage } from '@/domain/messages/contact-message'
import { billView } from '@/domain/money/bill-view'
import { sendMessage } from '@/server/messages/send-message'
import { readSharedBill } from '@/server/money/read-bill'
import { availabilityRouter } from './availability-router'
import { bookingRouter } from './booking-router'
import { procedure, router } from './init'
import { nothing } from './outputs'
import { screeningRouter } from './screening-router'

export const appRouter = router({
  health: { ping: procedure.output(nothing).query(() => undefined) },
  availability: availabilityRouter,
  booking: bookingRouter,
  screening: screeningRouter,
  bill: {
    view: procedure
      .input(z.object({ token: tokenField }))
      .output(billView)
      .query(({ ctx, input }) => readSharedBill(ctx.deps, input.token)),
  },
  contact: {
    send: procedure
      .input(contactMessage)
      .output(nothing)
      .mutation(({ ctx, input }) => sendMessage(ctx.deps, input, ctx.visitor())),
  },
})

export type AppRouter = typeof appRouter
