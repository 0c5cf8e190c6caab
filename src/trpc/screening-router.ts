import * as z from 'zod/mini'
import { tokenField } from '@/domain/booking/booking-form'
import { submission } from '@/domain/screening/form'
import { answerForm, readForm } from '@/server/screening/answer-form'
import { procedure, router } from './init'
import * as outputs from './outputs'

export const screeningRouter = router({
  form: procedure
    .input(z.object({ token: tokenField }))
    .output(outputs.screeningForm)
    .query(({ ctx, input }) => readForm(ctx.deps, input.token)),

  /** It answers nothing, so that the patient is given no verdict. */
  answer: procedure
    .input(submission)
    .output(outputs.nothing)
    .mutation(({ ctx, input }) => answerForm(ctx.deps, input)),
})
