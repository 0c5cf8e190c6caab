import { isRefunding, type FeeState } from './fee'
import { sum } from './paise'

/** After this many refunds that the bank turned back, a person has to look. */
const MAX_FAILED_REFUNDS = 3

const REPAID_TWICE = 'It has now gone back online too, so the patient has had it twice.'

interface Entry {
  amount: number
  state: FeeState
  refundedAmount?: number | null
  refundProblem?: string | null
}

interface Returned {
  id: string
  amount: number
  status: string
}

export const CLOSED_DISPUTES = ['won', 'lost', 'closed']
export const isDisputeOpen = (status: string) => !CLOSED_DISPUTES.includes(status)

/** Where a payment stands, and what to send, given Razorpay's lists of its refunds and disputes. */
export function planRefund(entry: Entry, refunds: Returned[], disputes: Returned[]) {
  const sent = refunds.filter(({ status }) => status === 'processed' || status === 'pending')
  const failed = refunds.filter(({ status }) => status === 'failed')
  const unknown = refunds.find((refund) => !sent.includes(refund) && !failed.includes(refund))
  const lost = disputes.filter(({ status }) => status === 'lost')
  const returned = [...sent, ...lost]
  const left = entry.amount - sum(returned.map(({ amount }) => amount))
  const inTransit = sent.some(({ status }) => status === 'pending')
  const plan = { returned, inTransit, state: entry.state, toSend: 0, problem: null, stuck: false }

  if (entry.state === 'refunded-by-hand') {
    const twice = left < entry.amount - (entry.refundedAmount ?? 0)
    return { ...plan, problem: twice ? REPAID_TWICE : (entry.refundProblem ?? null) }
  }
  if (left <= 0) {
    if (lost.length > 0) return { ...plan, state: 'refunded-by-dispute' } as const
    return { ...plan, state: inTransit ? 'refund-sent' : 'refunded' } as const
  }
  // The bank has given it back, and nobody chose a refund.
  if (entry.state === 'refunded-by-dispute') return { ...plan, state: 'undecided' } as const
  if (entry.state === 'refund-stopped') return { ...plan, problem: entry.refundProblem ?? null }
  if (!isRefunding(entry.state)) return plan

  const state: FeeState = failed.length > 0 || unknown ? 'refund-failed' : 'refund-owed'
  if (disputes.some(({ status }) => isDisputeOpen(status)))
    return { ...plan, state, problem: 'Held until the dispute is decided.' }
  // It may have been paid or not, so it is neither counted nor sent again.
  if (unknown) {
    const problem = `Razorpay calls the refund “${unknown.status}”. Check in the dashboard that it did not reach the patient.`
    return { ...plan, state, problem, stuck: true }
  }
  if (failed.length >= MAX_FAILED_REFUNDS)
    return {
      ...plan,
      state,
      problem: `The bank turned it back ${failed.length} times.`,
      stuck: true,
    }
  return { ...plan, state, toSend: left }
}
