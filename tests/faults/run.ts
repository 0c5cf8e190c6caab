import { setTimeout as sleep } from 'node:timers/promises'
import { expect } from 'playwright/test'
import { restClient } from '../support/clients'
import { OWNER } from '../support/third-parties'
import { audit, readRecords } from './audit/audit'
import { expectAuditToNoticeDamage } from './audit/planted'
import { startCluster } from './cluster'
import { dice } from './dice'
import { faultsOf, mangleWebhooks } from './havoc'
import { setUpClinic } from './set-up'
import { HOLD_SECONDS, visit } from './visit'

const PATIENTS_AT_ONCE = 12
const PATIENTS_A_FAULT = 100
const BOOKINGS_A_SWEEP_SECOND = 500

function noteRefundKeys({ books }) {
  const [keys, create] = [new Map(), books.createRefund]
  books.createRefund = (paymentId, amount, key) => {
    keys.set(paymentId, (keys.get(paymentId) ?? new Set()).add(key))
    return create(paymentId, amount, key)
  }
  return keys
}

/** A WhatsApp message with no answer waits 15 minutes for a webhook, and none will come now. */
const skipWaitForWebhooks = ({ db }) =>
  db.collection('outbox').updateMany(
    {
      ...{ status: 'unconfirmed', sendAt: { $gt: new Date(Date.now() + 120_000) } },
      handedOverAt: { $not: { $gt: new Date(Date.now() - 10_000) } },
    },
    { $set: { sendAt: new Date() } },
  )

function totalsOf({ books, payments, bills, inbox, phones, outbox, waitlist }) {
  const mails = new Set(inbox.map(({ messageId }) => messageId)).size
  const onPhones = new Set(phones.map(({ row }) => row))
  return {
    ...{ refunds: books.refunds.length, 'desk payments': payments.length, bills: bills.length },
    ...{ mails, 'mail sent twice': inbox.length - mails, 'WhatsApp messages': phones.length },
    'left to mail or the desk': outbox.filter(
      ({ _id, channel }) => channel === 'whatsapp' && !onPhones.has(_id),
    ).length,
    'on the wait-list': waitlist.length,
    'offered a time': waitlist.filter(({ offers }) => offers.length > 0).length,
  }
}

/** The seed fixes each patient's plan and the order of the faults; the timing is the machine's. */
export async function runWithFaults({ bookings, seed, leaseSeconds = 60 }) {
  const cluster = await startCluster({
    HOLD_SECONDS: String(HOLD_SECONDS),
    // Two of the jobs read every visit to come, which at each second would leave no time for patients.
    SWEEP_SECONDS: String(Math.ceil(bookings / BOOKINGS_A_SWEEP_SECOND)),
    LEASE_SECONDS: String(leaseSeconds),
  })
  const counts = {}
  const count = (what) => (counts[what] = (counts[what] ?? 0) + 1)
  const [patients, waiters] = [[], []]
  let havoc
  let [begun, faultsBegun, over] = [0, 0, false]

  try {
    const senders = { razorpay: cluster.gateway, whatsapp: cluster.whatsApp }
    for (const { webhooks } of Object.values(senders)) webhooks.holding = true
    const refundKeys = noteRefundKeys(cluster.gateway)
    const { token } = (await restClient(cluster.urls[0]).post('users/login', OWNER)).body
    const staff = { Authorization: `JWT ${token}` }
    const clinic = await setUpClinic(restClient(cluster.urls[1], staff), bookings)
    const run = { ...cluster, ...clinic, staff, waiters, count }

    const roll = dice(`${seed} faults`)
    const faults = Object.entries(faultsOf(cluster, roll))
    // Faults and patients keep in step, so that each fault meets some patients however fast the machine.
    const patientsAFault = Math.min(PATIENTS_A_FAULT, bookings / faults.length)
    async function breakThings() {
      while (faultsBegun * patientsAFault < bookings) {
        while (!over && begun <= faultsBegun * patientsAFault) await sleep(50)
        if (over) return
        const [name, fault] = faults[faultsBegun] ?? roll.pick([faults[0], ...faults])
        faultsBegun++
        await sleep(roll.below(1500))
        count(name)
        await fault()
      }
    }
    async function passOnWebhooks([name, sender]) {
      const post = dice(`${seed} ${name} webhooks`)
      const urls = cluster.urls.map((url) => `${url}/api/${name}/webhook`)
      while (!over) await Promise.all([mangleWebhooks(sender, urls, post, count), sleep(500)])
    }
    async function takePatients() {
      while (begun < bookings && !over) {
        const number = begun++
        while (!over && faultsBegun * patientsAFault <= number) await sleep(50)
        patients.push(await visit(run, number, dice(`${seed} ${number}`)))
        if (patients.length % 1000 === 0) console.log(`${patients.length} patients done`)
      }
    }
    havoc = Promise.all([breakThings(), ...Object.entries(senders).map(passOnWebhooks)]).finally(
      () => (over = true),
    )
    await Promise.all([
      havoc,
      Promise.all(Array.from({ length: PATIENTS_AT_ONCE }, takePatients)).finally(
        () => (over = true),
      ),
    ])
    expect(patients).toHaveLength(bookings)

    const told = { ...clinic, patients, waiters, refundKeys }
    let records
    async function differences() {
      await skipWaitForWebhooks(cluster)
      records = await readRecords(cluster)
      return audit(records, told).slice(0, 20)
    }
    // What a killed instance had claimed falls due again when its lease ends.
    await expect.poll(differences, { timeout: 360_000, intervals: [1000 + bookings] }).toEqual([])
    const planted = expectAuditToNoticeDamage(records, told)
    expect(cluster.crashes).toEqual([])
    expect(cluster.log.join('')).not.toMatch(/Patient \d|patient-\d|91984\d{7}/)
    return { bookings, ...counts, ...totalsOf(records), 'planted damage found': planted }
  } finally {
    over = true
    // Or an instance that is being started again would outlive the run.
    await Promise.allSettled([havoc])
    await cluster.close()
  }
}
