import { FEE } from '../set-up'
import { indexBy, sum } from './rows'

function auditFees({ checkouts, books }, { patients, refundKeys }, same) {
  const ledger = checkouts.flatMap(({ payments }) => payments)
  const captured = books.payments.filter(({ status }) => ['captured', 'refunded'].includes(status))
  same('Payments in the ledger', ledger.length, captured.length)
  same('Captured payments', captured.length, patients.length)

  const entriesOf = indexBy(ledger, ({ paymentId }) => paymentId)
  const refundsOf = indexBy(books.refunds, ({ payment_id }) => payment_id)
  for (const { fullName, visit, paymentId, fee } of patients) {
    same(
      `${fullName}’s fee`,
      [visit.paymentId, visit.feeState, ...entriesOf(paymentId).map(({ state }) => state)],
      [paymentId, fee, fee],
    )
    const refunds = fee === 'refunded' ? [FEE] : []
    same(
      `${fullName}’s refunds`,
      refundsOf(paymentId).map(({ amount }) => amount),
      refunds,
    )
    // The gateway would refuse a second refund, so the asking is counted too.
    same(`${fullName}’s refunds asked for`, refundKeys.get(paymentId)?.size ?? 0, refunds.length)
  }
}

function auditDesk(records, { patients }, same) {
  same('Desk payments', records.payments.length, sum(patients.map((each) => each.payments.length)))
  same('Bills', records.bills.length, sum(patients.map((each) => each.bills.length)))
  const serials = records.bills.map(({ number }) => Number(/\d+$/.exec(number)[0]))
  const outOfTurn = serials.sort((a, b) => a - b).find((serial, index) => serial !== index + 1)
  same('The first bill number out of turn', outOfTurn, undefined)

  const [paymentsOf, billsOf] = [records.payments, records.bills].map((rows) =>
    indexBy(rows, ({ appointment }) => appointment),
  )
  for (const { fullName, visit, fee, payments, bills } of patients) {
    const paid = paymentsOf(visit._id).map(({ amountPaise }) => amountPaise)
    same(
      `${fullName}’s desk payments`,
      [paid.sort(), visit.amountAtCentre ?? 0],
      [[...payments].sort(), sum(payments)],
    )
    const credit = sum(payments) + (fee === 'refunded' ? 0 : FEE)
    same(
      `${fullName}’s bills`,
      billsOf(visit._id).map((bill) => [bill.number, !bill.voidedAt, bill.balancePaise]),
      bills.map(({ number, totalPaise }, index) => {
        const stands = index === bills.length - 1
        return [number, stands, stands ? totalPaise - credit : 0]
      }),
    )
  }
}

export function auditMoney(records, told, same) {
  auditFees(records, told, same)
  auditDesk(records, told, same)
}
