import { setTimeout as sleep } from 'node:timers/promises'
import { asCallback, bookingForm, newAddress, restClient, trpcClient } from '../support/clients'

export const HOLD_SECONDS = 8
const PATIENCE_MS = 120_000
const ANSWERS = ['CONFLICT', 'BAD_REQUEST', 'NOT_FOUND', 'TOO_MANY_REQUESTS']

/** One patient, from choosing a time to their last change. Gives what they were last told. */
export async function visit({ urls, gateway }, staffHeaders, number, roll, count) {
  const address = newAddress()
  const form = bookingForm({
    fullName: `Patient ${number}`,
    email: `patient-${number}@example.com`,
  })
  const plan = {
    late: roll.chance(0.06),
    failsFirst: roll.chance(0.15),
    debitedFirst: roll.chance(0.1),
    returns: roll.pick(['handler', 'handler', 'handler', 'callback', 'never']),
    then: roll.pick(['stay', 'stay', 'stay', 'move', 'move', 'cancel', 'refund', 'keep']),
  }

  /** Tries either instance until one answers, as a patient who presses again would. */
  async function insist(call) {
    for (const giveUpAt = Date.now() + PATIENCE_MS; ; await sleep(300)) {
      const url = roll.pick(urls)
      try {
        return await call(trpcClient(url, address), url)
      } catch (error) {
        if (ANSWERS.includes(error.data?.code) || Date.now() > giveUpAt) throw error
        count('call tried again')
      }
    }
  }

  /** Everyone wants the first free times, so they collide. Tomorrow is left out for its cut-off. */
  async function atAFreeTime(call) {
    for (;;) {
      const { days } = await insist((api) => api.availability.window.query())
      const { date, firstOpen: time } = roll.pick(
        days.filter(({ openSlots }, index) => index > 0 && openSlots > 0).slice(0, 3),
      )
      try {
        return { date, time, ...(await insist((api) => call(api, { date, time }))) }
      } catch (error) {
        if (error.data?.code !== 'CONFLICT') throw error
        count('time just taken')
      }
    }
  }

  const { token, orderId, date, time } = await atAFreeTime((api, slot) =>
    api.booking.start.mutate({ ...form, ...slot }),
  )
  if (plan.failsFirst) gateway.books.attempt(orderId, 'failed')
  if (plan.late) await sleep((HOLD_SECONDS + 1) * 1000)
  const payment = gateway.books.attempt(orderId, plan.debitedFirst ? 'authorized' : 'captured')
  const signed = gateway.signed(payment)
  if (plan.returns === 'handler') await insist((api) => api.booking.confirm.mutate(signed))
  if (plan.returns === 'callback') {
    const body = new URLSearchParams(asCallback(signed))
    await insist((_api, url) =>
      fetch(`${url}/api/razorpay/callback`, { method: 'POST', body, redirect: 'manual' }),
    )
  }
  if (plan.debitedFirst) gateway.books.movePayment(payment.id, 'captured')

  const told = {
    email: form.email,
    token,
    paymentId: payment.id,
    date,
    time,
    fee: 'booked',
    mail: [],
  }
  // Their tab is gone: only a webhook or the sweep can book them.
  if (plan.returns === 'never') return told

  const { status } = await insist(async (api) => {
    const booking = await api.booking.confirm.mutate(signed)
    if (['unpaid', 'confirming'].includes(booking.status)) throw new Error('Not settled yet')
    return booking
  })
  const seated = status === 'confirmed'
  if (!seated) count('paid without a seat')
  Object.assign(told, { status, mail: [seated ? 'Confirmed' : 'Your payment arrived'] })

  if (plan.then === 'move') {
    const moved = await atAFreeTime((api, slot) =>
      api.booking.reschedule.mutate({ token, ...slot }),
    )
    if (!seated || moved.date + moved.time !== date + time)
      told.mail.push(seated ? 'Moved' : 'Confirmed')
    count('moved')
    return { ...told, ...moved }
  }
  if (plan.then === 'stay') return told

  await insist(async (api, url) => {
    if (plan.then === 'cancel') return api.booking.cancel.mutate({ token })
    const desk = restClient(url, staffHeaders)
    const { docs } = (await desk.get(`appointments?where[email][equals]=${form.email}`)).body
    const change = { status: 'cancelled', feeChoice: plan.then }
    const answer = await desk.patch(`appointments/${docs[0].id}`, change)
    if (answer.status !== 200) throw new Error(JSON.stringify(answer))
  })
  count(plan.then === 'cancel' ? 'cancelled by the patient' : 'cancelled by staff')
  const kept = plan.then === 'keep'
  told.mail.push('Cancelled', ...(kept ? [] : ['Refunded']))
  return { ...told, status: 'cancelled', fee: kept ? 'kept' : 'refunded' }
}
