// What staff have typed into a new bill, and what it comes to.
import { cleanDigits } from '@/domain/typed-text'
import { balanceOf, MAX_QUANTITY, subtotalOf } from './bill'
import type { BillDraft } from './bill-view'
import type { Method } from './desk-payment'
import { formatPaise, parseRupees, sum } from './paise'

export interface TypedLine {
  service: string | null
  label: string
  quantity: string
  price: string
  withSteam: boolean
}

/** With no amount typed, it is whatever is left to pay. */
export interface Tender {
  method: Method
  amount: string | null
}

export interface TypedBill {
  lines: TypedLine[]
  discount: { amount: string; reason: string } | null
  tenders: Tender[]
}

export const asTyped = (paise: number | null) =>
  paise === null ? '' : (paise / 100).toFixed(paise % 100 ? 2 : 0)

export const startBill = ({ lines, discountPaise, discountReason }: BillDraft): TypedBill => ({
  lines: lines.map(({ service, label, quantity, unitPaise, withSteam }) => ({
    ...{ service, label, withSteam },
    ...{ quantity: String(quantity), price: asTyped(unitPaise) },
  })),
  discount: discountPaise ? { amount: asTyped(discountPaise), reason: discountReason ?? '' } : null,
  tenders: [{ method: 'cash', amount: null }],
})

export function readLine({ services }: BillDraft, line: TypedLine) {
  const service = services.find(({ id }) => id === line.service)
  const withSteam = line.withSteam && typeof service?.withSteamPaise === 'number'
  const setPrice = (withSteam ? service.withSteamPaise : service?.pricePaise) ?? null
  const label = service?.label ?? line.label.trim()
  const unitPaise = setPrice ?? parseRupees(line.price)
  const count = cleanDigits(line.quantity)
  const quantity = /^\d+$/.test(count) && Number(count) <= MAX_QUANTITY ? Number(count) : 0
  const problem =
    (!label && 'Say what each line is for.') ||
    (unitPaise === null && `Enter the price of ${label} in rupees, such as 1,200 or 499.50.`) ||
    (!quantity && `Enter the quantity of ${label}, from 1 to ${MAX_QUANTITY}.`)
  const asked = {
    service: service?.id ?? null,
    label,
    quantity,
    unitPaise: unitPaise ?? 0,
    withSteam,
  }
  return { asked, setPrice, problem }
}

/** Each tender in paise: null if it cannot be read. */
export function readTenders(tenders: Tender[], duePaise: number) {
  const typed = tenders.map(({ amount }) => (amount === null ? 0 : parseRupees(amount)))
  const rest = Math.max(0, duePaise - sum(typed.map((paise) => paise ?? 0)))
  const first = tenders.findIndex(({ amount }) => amount === null)
  const amounts = typed.map((paise, index) => (index === first ? rest : paise))
  const takenPaise = sum(amounts.map((paise) => paise ?? 0))
  const problem =
    (amounts.includes(null) && 'Enter the amount in rupees, such as 1,200 or 499.50.') ||
    (takenPaise > duePaise &&
      `That is ${formatPaise(takenPaise - duePaise)} more than is due. Enter what the clinic keeps, without the change.`)
  const payments = tenders.flatMap(({ method }, index) => {
    const amountPaise = amounts[index]
    return amountPaise ? { method, amountPaise } : []
  })
  return { amounts, payments, takenPaise, problem }
}

export function readTypedBill(draft: BillDraft, { lines, discount, tenders }: TypedBill) {
  const read = lines.map((line) => readLine(draft, line))
  const asked = read.map((line) => line.asked)
  const discountPaise = discount?.amount.trim() ? parseRupees(discount.amount) : 0
  const totalPaise = subtotalOf(asked) - (discountPaise ?? 0)
  const duePaise = balanceOf({ ...draft, totalPaise, voided: false })
  const paying = readTenders(duePaise > 0 ? tenders : [], Math.max(0, duePaise))
  const problem =
    (lines.length === 0 && 'Add a line first.') ||
    read.find((line) => line.problem)?.problem ||
    (discountPaise === null && 'Enter the discount in rupees, such as 200.') ||
    (totalPaise < 0 && 'The discount is more than the bill.') ||
    (!!discountPaise && !discount?.reason.trim() && 'Give the reason for the discount.') ||
    paying.problem
  return {
    ...{ totalPaise, duePaise, paying, problem },
    fields: {
      lines: asked,
      discountPaise,
      discountReason: discount?.reason,
      payments: paying.payments,
    },
  }
}
