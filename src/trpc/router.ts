import * as z from 'zod/mini'
import { tokenField } from '@/domain/booking/booking-form'
import { contactMessage } from '@/domain/messages/contact-message'
import { billView } from '@/domain/money/bill-view'
import { readAftercare } from '@/server/aftercare/read-aftercare'
import { sendMessage } from '@/server/messages/send-message'
import { readSharedBill } from '@/server/money/bills/read-bill'
import { availabilityRouter } from './availability-router'
import { bookingRouter } from './booking-router'
import { procedure, router } from './init'
import { aftercare, nothing } from './outputs'
import { screeningRouter } from './screening-router'
import { waitlistRouter } from './waitlist-router'

export const appRouter = router({
  health: { ping: procedure.output(nothing).query(() => undefined) },
  availability: availabilityRouter,
  booking: bookingRouter,
  screening: screeningRouter,
  waitlist: waitlistRouter,
  aftercare: {
    view: procedure
      .input(z.object({ token: tokenField }))
      .output(aftercare)
      .query(({ ctx, input }) => readAftercare(ctx.deps, input.token)),
  },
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
