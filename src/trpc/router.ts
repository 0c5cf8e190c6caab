import { contactMessage } from '@/domain/messages/contact-message'
import { sendMessage } from '@/server/messages/send-message'
import { availabilityRouter } from './availability-router'
import { bookingRouter } from './booking-router'
import { procedure, router } from './init'

export const appRouter = router({
  health: { ping: procedure.query(() => undefined) },
  availability: availabilityRouter,
  booking: bookingRouter,
  contact: {
    send: procedure
      .input(contactMessage)
      .mutation(({ ctx, input }) => sendMessage(ctx.deps, input, ctx.visitor())),
  },
})

export type AppRouter = typeof appRouter
