import { contactMessage } from '@/domain/messages/contact-message'
import { sendMessage } from '@/server/messages/send-message'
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
  contact: {
    send: procedure
      .input(contactMessage)
      .output(nothing)
      .mutation(({ ctx, input }) => sendMessage(ctx.deps, input, ctx.visitor())),
  },
})

export type AppRouter = typeof appRouter
