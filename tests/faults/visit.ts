import { setTimeout as sleep } from 'node:timers/promises'
import { asCallback, bookingForm } from '../support/clients'
import { DESK_PLANS, takeMoney } from './desk'
import { insistentClients } from './insist'
import { SERVICES } from './set-up'

export const HOLD_SECONDS = 8

function personNumbered(number, role, roll) {
  const channels = roll.pick(['mail', 'mail', 'both', 'both', 'whatsapp'])
  return {
    fullName: `Patient ${number} ${role}`,
    phone: `+91${(role === 'books' ? 9845000000 : 9846000000) + number}`,
    email: channels === 'whatsapp' ? undefined : `patient-${number}-${role}@example.com`,
    whatsapp: channels !== 'mail',
  }
}

/** One patient, from choosing a time to their last change. Gives what they were last told. */
export async function visit(run, number, roll) {
  const { gateway, team, waiters, count } = run
  const person = personNumbered(number, 'books', roll)
  const service = roll.pick(SERVICES)
  const wish = {
    service: service.label,
    practitioner: roll.pick([undefined, undefined, 'woman', 'man', roll.pick(team).id]),
  }
  const form = bookingForm({ ...person, ...wish, ...(!person.email && { noEmail: true }) })
  const plan = {
    late: roll.chance(0.06),
    failsFirst: roll.chance(0.15),
    debitedFirst: roll.chance(0.1),
    returns: roll.pick(['handler', 'handler', 'handler', 'callback', 'never']),
    desk: roll.pick(DESK_PLANS),
    then: roll.pick(['stay', 'stay', 'stay', 'move', 'move', 'cancel', 'refund', 'keep']),
    // In turn and not by chance, so that a short run has one of each.
    waiting: ['books', 'waits', 'leaves'][number % 50],
    waiter: personNumbered(number, 'waits', roll),
  }
  const { insist, atDesk } = insistentClients(run, roll)

  /** Everyone wants the first free times, so they collide. Tomorrow is left out for its cut-off. */
  async function atAFreeTime(asked, call) {
    for (;;) {
      const { days } = await insist((api) => api.availability.window.query(asked))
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

  const { token, orderId, date, time } = await atAFreeTime(wish, (api, slot) =>
    api.booking.start.mutate({ ...form, ...slot }),
  )
  if (plan.waiting) {
    const waiter = plan.waiting === 'books' ? person : plan.waiter
    const entry = await insist((api) => api.waitlist.join.mutate({ ...waiter, ...wish, date }))
    if (plan.waiting === 'leaves') await insist((api) => api.waitlist.leave.mutate(entry))
    waiters.push({ ...waiter, ...entry, plan: plan.waiting })
  }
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
    ...{ ...person, ...wish, token, date, time, paymentId: payment.id, fee: 'booked' },
    ...{ news: [], payments: [], bills: [] },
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
  Object.assign(told, { status, news: [seated ? 'confirmed' : 'paid-without-seat'] })

  const findAtDesk = async () =>
    (await atDesk('get', `appointments?depth=0&where[paymentId][equals]=${payment.id}`)).docs[0]
  if (seated && plan.desk)
    Object.assign(
      told,
      await takeMoney(atDesk, await findAtDesk(), service, plan.desk, roll, count),
    )

  if (plan.then === 'move') {
    const moved = await atAFreeTime({ token }, (api, slot) =>
      api.booking.reschedule.mutate({ token, ...slot }),
    )
    if (!seated || moved.date + moved.time !== date + time)
      told.news.push(seated ? 'moved' : 'confirmed')
    count('moved')
    return { ...told, ...moved }
  }
  if (plan.then === 'stay') return told

  const change = { status: 'cancelled', feeChoice: plan.then }
  if (plan.then === 'cancel') await insist((api) => api.booking.cancel.mutate({ token }))
  else await atDesk('patch', `appointments/${(await findAtDesk()).id}`, change)
  count(plan.then === 'cancel' ? 'cancelled by the patient' : 'cancelled by staff')
  const kept = plan.then === 'keep'
  told.news.push('cancelled', ...(kept ? [] : ['refunded']))
  return { ...told, status: 'cancelled', fee: kept ? 'kept' : 'refunded' }
}
