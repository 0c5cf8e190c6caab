import { ObjectId } from 'mongodb'
import * as z from 'zod/mini'
import { emailField } from '@/domain/fields'
import { MAX_LINES, MAX_QUANTITY } from '@/domain/money/bill'
import { MAX_DESK_PAISE, METHODS } from '@/domain/money/desk-payment'
import { formatPaise } from '@/domain/money/paise'
import { cleanLine } from '@/domain/typed-text'
import { inTransaction } from '@/server/db/transaction'
import { keepBill } from '@/server/money/bills/billed-visit'
import { createBill } from '@/server/money/bills/create-bill'
import { openBill } from '@/server/money/bills/open-bill'
import { mailBill, shareBill, withdrawLink } from '@/server/money/bills/share-bill'
import { voidBill } from '@/server/money/bills/void-bill'
import { cashiers } from '@collections/access'
import { deskEndpoint, idField } from '@collections/desk-endpoints'

export const objectId = (of: string) =>
  z.pipe(
    idField(of),
    z.transform((id) => new ObjectId(id)),
  )

export const whole = (least: number, most: number, message: string) =>
  z.int(message).check(z.gte(least, message), z.lte(most, message))

export const paise = (what: string, least = 0) =>
  whole(
    least,
    MAX_DESK_PAISE,
    `${what} must be ${least ? 'above ₹0' : '₹0 or more'}, and up to ${formatPaise(MAX_DESK_PAISE)}.`,
  )

export const words = (what: string, most: number) =>
  z
    .string(`${what} must be text.`)
    .check(
      z.overwrite(cleanLine),
      z.maxLength(most, `${what} can have ${most} characters at most.`),
    )

const line = z.object({
  service: z.nullish(z.string('Name the service by its id.')),
  label: z.nullish(words('A line', 120)),
  quantity: z._default(
    whole(1, MAX_QUANTITY, `A quantity is a whole number from 1 to ${MAX_QUANTITY}.`),
    1,
  ),
  unitPaise: z.nullish(paise('A price')),
  withSteam: z.optional(z.boolean('withSteam is true or false.')),
})

const payment = z.object({
  amountPaise: paise('A payment', 1),
  method: z.enum(METHODS, 'A payment is by cash, upi or card.'),
})

const NO_LINES = 'A bill needs at least one line.'
const newBill = z.object({
  patient: objectId('patient'),
  appointment: z.nullish(objectId('appointment')),
  replaces: z.nullish(objectId('voided bill')),
  lines: z
    .array(line, NO_LINES)
    .check(
      z.minLength(1, NO_LINES),
      z.maxLength(MAX_LINES, `A bill can have ${MAX_LINES} lines at most.`),
    ),
  discountPaise: z.nullish(paise('A discount')),
  discountReason: z.nullish(words('The reason for a discount', 120)),
  payments: z.optional(z.array(payment).check(z.maxLength(10, 'Give 10 payments at most.'))),
  feeUnpaid: z.optional(z.boolean('feeUnpaid is true or false.')),
  requestId: z.nullish(words('requestId', 100)),
})

const NO_REASON = 'Say why it is voided.'
const oneBill = z.object({ id: objectId('bill') })
const voiding = z.extend(oneBill, {
  reason: z.pipe(z.string(NO_REASON), words('The reason', 200).check(z.minLength(1, NO_REASON))),
})

export const billEndpoints = [
  // Takes the place of Payload's create, and answers as that does.
  deskEndpoint(
    'post',
    '/',
    newBill,
    async (deps, actor, input, req) => {
      const { bill, repeated } = await createBill(deps, actor, input)
      const id = bill._id.toHexString()
      const doc = await req.payload.findByID({
        ...{ collection: 'bills', id, depth: 0 },
        ...{ req, overrideAccess: false },
      })
      const message = `Bill ${bill.number} ${repeated ? 'was already issued' : 'issued'}`
      return Response.json({ doc, message }, { status: repeated ? 200 : 201 })
    },
    cashiers,
  ),
  deskEndpoint(
    'get',
    '/open',
    z.partial(
      z.pick(z.extend(newBill, oneBill.shape), {
        id: true,
        patient: true,
        appointment: true,
        replaces: true,
      }),
    ),
    (deps, _actor, asked) => openBill(deps, asked),
    cashiers,
  ),
  deskEndpoint(
    'post',
    '/share',
    oneBill,
    (deps, actor, { id }) => shareBill(deps, actor, id),
    cashiers,
  ),
  deskEndpoint(
    'post',
    '/mail',
    z.extend(oneBill, { to: emailField }),
    (deps, actor, { id, to }) => mailBill(deps, actor, id, to),
    cashiers,
  ),
  deskEndpoint(
    'post',
    '/withdraw',
    oneBill,
    (deps, actor, { id }) => withdrawLink(deps, actor, id),
    cashiers,
  ),
  deskEndpoint('post', '/void', voiding, async (deps, actor, { id, reason }) => {
    await inTransaction(deps.db, (session) => voidBill(deps, session, actor, id, reason))
  }),
  deskEndpoint('post', '/keep', oneBill, (deps, actor, { id }) => keepBill(deps, actor, id)),
]
