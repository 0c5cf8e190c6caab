import { randomUUID } from 'node:crypto'
import { FEE } from './set-up'

const CUP = 5_000

export const DESK_PLANS = [null, null, null, null, 'advance', 'bill', 'bill in parts', 'bill again']

/** The desk's money for one visit. Gives the payments and bills that staff saw saved. */
export async function takeMoney(atDesk, { id: appointment, patient }, service, plan, roll, count) {
  const [payments, bills] = [[], []]
  const part = (amountPaise) => {
    payments.push(amountPaise)
    return { amountPaise, method: roll.pick(['cash', 'upi', 'card']) }
  }
  /** One press in five is a double one. */
  async function press(path, data) {
    const request = { ...data, requestId: randomUUID() }
    const presses = roll.pick([1, 1, 1, 1, 2])
    if (presses === 2) count('double press')
    const answers = await Promise.all(
      Array.from({ length: presses }, () => atDesk('post', path, request)),
    )
    return answers.find(({ doc }) => doc)?.doc
  }

  const cups = 1 + roll.below(9)
  const totalPaise = service.pricePaise + cups * CUP
  const lines = [{ service: service.label }, { label: 'Cups', unitPaise: CUP, quantity: cups }]
  async function issue(paid) {
    const bill = await press('bills', { patient, appointment, lines, payments: paid.map(part) })
    bills.push({ number: bill.number, totalPaise })
    return bill.id
  }

  if (plan === 'advance') await press('payments', { appointment, ...part(10_000) })
  if (plan === 'bill') await issue([10_000, totalPaise - FEE - 10_000])
  if (plan === 'bill in parts') {
    const bill = await issue([10_000])
    await press('payments', { bill, ...part(5_000) })
  }
  if (plan === 'bill again') {
    await atDesk('post', 'bills/void', { id: await issue([10_000]), reason: 'A wrong line' })
    await issue([5_000])
  }
  return { payments, bills }
}
