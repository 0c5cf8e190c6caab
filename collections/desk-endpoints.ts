import { addDataAndFileToRequest, type Endpoint, type PayloadRequest, type Where } from 'payload'
import { mergeListSearchAndWhere } from 'payload/shared'
import * as z from 'zod/mini'
import { dateField, preferenceField, timeField } from '@/domain/booking/booking-form'
import { clinicClock } from '@/domain/clinic-time'
import { METHODS } from '@/domain/money/desk-payment'
import { DECISIONS } from '@/domain/money/fee-decision'
import type { Actor } from '@/server/audit/record-audit'
import { readClinic } from '@/server/clinic/read-clinic'
import { depsFor, type Deps } from '@/server/deps'
import { assignPractitioners } from '@/server/desk/assign-practitioners'
import { countTouchedVisits } from '@/server/desk/attention/read-schedule-attention'
import { cancelClosed } from '@/server/desk/cancel-closed'
import { exportList, type ExportableList } from '@/server/desk/export-list'
import { readFreeServices } from '@/server/desk/diary/read-free-services'
import { readFreeTimes } from '@/server/desk/diary/read-free-times'
import { markTold } from '@/server/desk/mark-told'
import { resendConfirmation } from '@/server/desk/resend-confirmation'
import { decideFee } from '@/server/money/decide-fee'
import { erasePerson } from '@/server/privacy/erase-person'
import { exportPerson } from '@/server/privacy/export-person'
import { previewPerson } from '@/server/privacy/preview-person'
import { admins, cashiers, deskStaff } from './access'
import { resolveWhere } from './list-query'
import { actorOf } from './staff/audit-hooks'
import { parseOrRefuse, refuse, showRefusal } from './errors'

type Work<Input> = (deps: Deps, actor: Actor, input: Input, req: PayloadRequest) => Promise<unknown>

/** Payload checks nothing on an endpoint of ours, so this is where the role is checked. */
export function deskEndpoint<Input>(
  method: 'get' | 'post',
  path: string,
  schema: z.ZodMiniType<Input>,
  work: Work<Input>,
  allowed = admins,
): Endpoint {
  return {
    method,
    path,
    async handler(req) {
      if (!allowed({ req }))
        throw refuse('FORBIDDEN', 'You are not allowed to perform this action.')
      await addDataAndFileToRequest(req)
      const input = parseOrRefuse(schema, method === 'get' ? req.query : req.data)
      const result = await work(depsFor(req.payload), actorOf(req), input, req).catch(showRefusal)
      return result instanceof Response ? result : Response.json(result ?? {})
    },
  }
}

export const idField = (of: string) =>
  z.string(`Name the ${of} by its id.`).check(z.regex(/^[\da-f]{24}$/, `Name the ${of} by its id.`))

export const download = (body: BodyInit, type: string, filename: string) =>
  new Response(body, {
    headers: {
      'Content-Type': `${type}; charset=utf-8`,
      'Content-Disposition': `attachment; filename="${filename}"`,
      'Cache-Control': 'no-store',
    },
  })

const whereField = z.custom<Where>((value) => typeof value === 'object')

const listQuery = z.object({
  where: z.optional(whereField),
  search: z.optional(z.string()),
  notes: z.optional(z.stringbool()),
  sort: z.optional(z.union([z.string(), z.array(z.string())])),
})

export const exportEndpoint = (list: ExportableList, always: Where = {}) =>
  deskEndpoint(
    'get',
    '/export',
    listQuery,
    async (deps, actor, { where, search = '', sort, notes }) => {
      const filtered = mergeListSearchAndWhere({
        collectionConfig: deps.payload.collections[list].config,
        search,
        where,
      })
      const csv = await exportList(deps, actor, list, {
        where: { and: [always, whereField.parse(resolveWhere(filtered))] },
        sort,
        notes,
      })
      return download(csv, 'text/csv', `${list}-${clinicClock(deps.now()).date}.csv`)
    },
  )

const person = z.object({
  patient: z.optional(idField('patient')),
  contact: z.optional(z.string('Enter a phone number or an e-mail address.')),
  name: z.optional(z.string()),
})

export const appointmentEndpoints = [
  exportEndpoint('appointments'),
  deskEndpoint('get', '/clashing', z.object({}), async (deps) => ({
    count: await countTouchedVisits(deps, await readClinic(deps)),
  })),
  deskEndpoint(
    'get',
    '/free-times',
    z.object({
      date: dateField,
      service: z.optional(z.string()),
      minutes: z.optional(z.coerce.number().check(z.positive())),
      practitioner: z.optional(idField('practitioner')),
      askedFor: z.optional(preferenceField),
      appointment: z.optional(idField('appointment')),
    }),
    (deps, _actor, question) => readFreeTimes(deps, question),
    deskStaff,
  ),
  deskEndpoint(
    'get',
    '/free-services',
    z.object({
      date: dateField,
      time: timeField,
      practitioner: z.optional(idField('practitioner')),
    }),
    (deps, _actor, question) => readFreeServices(deps, question),
    deskStaff,
  ),
  deskEndpoint(
    'post',
    '/assign',
    z.object({
      visits: z.array(
        z.object({ id: idField('appointment'), practitioner: idField('practitioner') }),
      ),
    }),
    assignPractitioners,
    deskStaff,
  ),
  deskEndpoint(
    'post',
    '/resend',
    z.object({ id: idField('appointment') }),
    (deps, actor, { id }) => resendConfirmation(deps, actor, id),
    deskStaff,
  ),
  deskEndpoint(
    'post',
    '/told',
    z.object({ id: idField('appointment'), untold: z.string(), date: dateField, time: timeField }),
    markTold,
    deskStaff,
  ),
  deskEndpoint(
    'post',
    '/cancel-closed',
    z.object({ ids: z.array(idField('appointment')) }),
    (deps, actor, { ids }) => cancelClosed(deps, actor, ids),
    cashiers,
  ),
  deskEndpoint('post', '/export-person', person, async (deps, actor, input, { user }) =>
    download(
      await exportPerson(deps, actor, user, input),
      'application/json',
      'personal-data.json',
    ),
  ),
  deskEndpoint('post', '/anonymise-person', person, erasePerson),
  deskEndpoint('post', '/find-person', person, (deps, _actor, input, { user }) =>
    previewPerson(deps, user, input),
  ),
]

export const decideEndpoint = deskEndpoint(
  'post',
  '/decide',
  z.object({
    paymentId: z.string(),
    choice: z.enum(DECISIONS),
    method: z.optional(z.enum(METHODS)),
  }),
  decideFee,
  cashiers,
)
