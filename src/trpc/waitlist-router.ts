import * as z from 'zod/mini'
import { tokenField } from '@/domain/booking/booking-form'
import { joinForm } from '@/domain/waitlist/join-form'
import { leaveWaitlist } from '@/server/waitlist/end-entries'
import { joinWaitlist } from '@/server/waitlist/join-waitlist'
import { readOwnEntry } from '@/server/waitlist/read-own-entry'
import { procedure, router } from './init'
import * as outputs from './outputs'

const byToken = z.object({ token: tokenField })

export const waitlistRouter = router({
  join: procedure
    .input(joinForm)
    .output(outputs.joinedWaitlist)
    .mutation(({ ctx, input }) => joinWaitlist(ctx.deps, input, ctx.visitor())),

  status: procedure
    .input(byToken)
    .output(outputs.waitlistEntry)
    .query(({ ctx, input }) => readOwnEntry(ctx.deps, input.token, ctx.tokens())),

  leave: procedure
    .input(byToken)
    .output(outputs.nothing)
    .mutation(({ ctx, input }) => leaveWaitlist(ctx.deps, input.token)),
})
