import * as z from 'zod/mini'
import {
  ABANDONMENT_REASONS,
  bookingDetails,
  bookingForm,
  dateField,
  orNoEmail,
  sessionIdField,
  timeField,
  tokenField,
} from '@/domain/booking/booking-form'
import { isAppointment } from '@/domain/booking/booking-view'
import { arrivalField } from '@/domain/booking/origin'
import { cancelByPatient, moveByPatient } from '@/server/appointments/change-by-patient'
import { readCalendarFile } from '@/server/appointments/read-calendar-file'
import { abandonBooking } from '@/server/booking/abandon-booking'
import { checkDetails } from '@/server/booking/check-details'
import { claimConversion } from '@/server/booking/claim-conversion'
import { requireBooking } from '@/server/booking/read-booking'
import {
  recallAppointment,
  recallBooking,
  recallForm,
  recallOutcome,
} from '@/server/booking/recall-booking'
import { recallFeePayment, startFeePayment } from '@/server/booking/requested-fee/start-fee-payment'
import { startBooking } from '@/server/booking/start-booking'
import { withdrawForm } from '@/server/booking/withdraw-form'
import { withBooking } from '@/server/http/booking-cookies'
import { signedPayment } from '@/server/gateways/razorpay-entities'
import { confirmPayment } from '@/server/booking/razorpay/confirm-payment'
import { readSchedule } from '@/server/schedule/read-schedule'
import { requireOfferedService } from '@/server/schedule/require-service'
import { procedure, router } from './init'
import * as outputs from './outputs'

const byToken = z.object({ token: tokenField })

const byForm = z.nullish(z.object({ sessionId: sessionIdField }))
const byReference = z.nullish(z.object({ reference: z.string().check(z.maxLength(20)) }))

export const bookingRouter = router({
  /** The details as they will be stored, with what the payment dialog needs. It stores nothing. */
  check: procedure
    .input(orNoEmail(bookingDetails))
    .output(outputs.checkedDetails)
    .mutation(async ({ ctx: { deps }, input }) => {
      const details = await checkDetails(deps, input)
      const { minutes } = await requireOfferedService(deps, details.service)
      const { feePaise, freeChangeHours } = await readSchedule(deps.db)
      return { details, feePaise, minutes, freeChangeHours }
    }),

  start: procedure
    .input(
      orNoEmail(
        z.extend(bookingForm, { tab: z.optional(z.uuid()), origin: z.optional(arrivalField) }),
      ),
    )
    .output(outputs.startedBooking)
    .mutation(async ({ ctx, input }) => {
      const started = await startBooking(ctx.deps, input, ctx.visitor())
      if (!started.spent) ctx.remember('checkout', started.token)
      return started
    }),

  confirm: procedure
    .input(signedPayment)
    .output(outputs.confirmedPayment)
    .mutation(async ({ ctx, input }) => {
      const confirmed = await confirmPayment(ctx.deps, input)
      // A requested fee is paid from a booking that this browser knows, and ends no form.
      if (!ctx.tokens().bookings.includes(confirmed.token))
        ctx.remember('checkout', confirmed.token)
      return confirmed
    }),

  /** The order for a fee that staff have asked for. Null if it is paid, on its way or no longer wanted. */
  payFee: procedure
    .input(byToken)
    .output(outputs.feeOrder)
    .mutation(async ({ ctx, input }) => {
      const order = await startFeePayment(ctx.deps, input.token)
      // Checkout's redirect comes back without the link's token.
      if (order) ctx.remember('booking', withBooking(ctx.tokens(), input.token))
      return order
    }),

  /** `status`, after settling any payment of that fee which Razorpay has. */
  recallFee: procedure
    .input(byToken)
    .output(outputs.bookingView)
    .mutation(({ ctx, input }) => recallFeePayment(ctx.deps, input.token)),

  status: procedure
    .input(byToken)
    .output(outputs.bookingView)
    .query(({ ctx, input }) => requireBooking(ctx.deps, input.token)),

  abandon: procedure
    .input(
      orNoEmail(
        z.extend(bookingForm, { reason: z.enum(ABANDONMENT_REASONS), press: z.optional(z.int()) }),
      ),
    )
    .output(outputs.nothing)
    .mutation(({ ctx, input }) => abandonBooking(ctx.deps, input, ctx.visitor())),

  reschedule: procedure
    .input(z.extend(byToken, { date: dateField, time: timeField }))
    .output(outputs.changedTo('confirmed'))
    .mutation(({ ctx, input }) => moveByPatient(ctx.deps, input)),

  cancel: procedure
    .input(byToken)
    .output(outputs.changedTo('cancelled'))
    .mutation(({ ctx, input }) => cancelByPatient(ctx.deps, input.token)),

  calendarFile: procedure
    .input(byToken)
    .output(z.string())
    .query(({ ctx, input }) => readCalendarFile(ctx.deps, input.token)),

  /** The token of a booking that this browser's confirmation screen shows. */
  rememberedToken: procedure
    .input(byReference)
    .output(z.nullable(z.string()))
    .mutation(
      async ({ ctx, input }) =>
        (await recallOutcome(ctx.deps, ctx.tokens(), input?.reference))?.token ?? null,
    ),

  /** The same with the booking's phone, so that the patient can send the link to themselves. */
  rememberedLink: procedure
    .input(byReference)
    .output(z.nullable(z.object({ token: z.string(), phone: z.string() })))
    .mutation(({ ctx, input }) => recallAppointment(ctx.deps, ctx.tokens(), input?.reference)),

  /** What a form, or else this browser, was doing. A mutation, since it settles a payment that it finds. */
  recall: procedure
    .input(byForm)
    .output(outputs.remembered)
    .mutation(async ({ ctx, input }) => {
      if (!input) return recallBooking(ctx.deps, ctx.tokens())
      const { token, remembered } = await recallForm(ctx.deps, input.sessionId, ctx.tokens())
      if (token && remembered.kind === 'paid') ctx.remember('checkout', token)
      return remembered
    }),

  /** The patient has seen the outcome: the checkout is over, and the next form is a new one. */
  acknowledge: procedure
    .input(byReference)
    .output(outputs.acknowledged)
    .mutation(async ({ ctx, input }) => {
      const outcome = await recallOutcome(ctx.deps, ctx.tokens(), input?.reference)
      if (!outcome || !isAppointment(outcome.booking)) return null
      ctx.remember('booking', withBooking(ctx.tokens(), outcome.token))
      if (ctx.tokens().checkout === outcome.token) ctx.remember('checkout', null)
      return claimConversion(ctx.deps, outcome.token)
    }),

  /** The patient would rather start afresh than resume. `booked` if it is too late for that. */
  forget: procedure
    .input(byForm)
    .output(z.object({ booked: z.boolean() }))
    .mutation(async ({ ctx, input }) => {
      const { checkout } = ctx.tokens()
      const token = input
        ? (await recallForm(ctx.deps, input.sessionId, ctx.tokens())).token
        : checkout
      const booked = !!token && !(await withdrawForm(ctx.deps, token))
      if (token === checkout && !(booked && input)) ctx.remember('checkout', null)
      return { booked }
    }),
})
