import type { Field } from 'payload'
import * as z from 'zod/mini'
import { MOST_WEEKS } from '@/domain/aftercare/come-again'
import { setComeAgain } from '@/server/aftercare/set-come-again'
import { clinicians, deskStaff } from '@collections/access'
import { deskEndpoint, idField } from '@collections/desk-endpoints'
import { refuse } from '@collections/errors'
import { internal, panel } from '@collections/fields'

export const afterVisitFields: Field[] = [
  panel('comeAgainPanel', '@/admin/aftercare/come-again-panel#AppointmentComeAgain'),
  { name: 'comeAgainWeeks', type: 'number', ...internal },
  { name: 'comeAgainAgreedAt', type: 'date', ...internal },
  { name: 'comeAgainAt', type: 'date', index: true, ...internal },
  { name: 'comeAgainRemindedAt', type: 'date', ...internal },
  { name: 'aftercareAt', type: 'date', index: true, ...internal },
  { name: 'askReviewAt', type: 'date', index: true, ...internal },
  { name: 'reviewAskedAt', type: 'date', index: true, ...internal },
]

const WEEKS = `Enter whole weeks, from 1 to ${MOST_WEEKS}`

/** A clinician sets the weeks. Anyone at the desk records that the patient agreed, or no longer does. */
export const comeAgainEndpoint = deskEndpoint(
  'post',
  '/come-again',
  z.object({
    id: idField('appointment'),
    weeks: z.nullish(z.int(WEEKS).check(z.gte(1, WEEKS), z.lte(MOST_WEEKS, WEEKS))),
    agreed: z.optional(z.boolean()),
  }),
  (deps, actor, change, req) => {
    if (change.weeks !== undefined && !clinicians({ req }))
      throw refuse('FORBIDDEN', 'Only a practitioner says when to come again.')
    return setComeAgain(deps, actor, change)
  },
  deskStaff,
)
