import { setTimeout as sleep } from 'node:timers/promises'
import { expect } from 'playwright/test'
import { restClient } from '../support/clients'
import { OWNER } from '../support/third-parties'
import { audit, readRecords } from './audit'
import { startCluster } from './cluster'
import { dice } from './dice'
import { faultsOf, mangleWebhooks } from './havoc'
import { expectAuditToNoticeDamage } from './planted'
import { HOLD_SECONDS, visit } from './visit'

const SEATS_PER_SLOT = 2
const PATIENTS_AT_ONCE = 12
const PATIENTS_A_FAULT = 40

function noteRefundKeys({ books }) {
  const [keys, create] = [new Map(), books.createRefund]
  books.createRefund = (paymentId, amount, key) => {
    keys.set(paymentId, (keys.get(paymentId) ?? new Set()).add(key))
    return create(paymentId, amount, key)
  }
  return keys
}

/** The seed fixes each patient's plan and the order of the faults; the timing is the machine's. */
export async function runWithFaults({ bookings, seed, leaseSeconds = 60 }) {
  const cluster = await startCluster({
    HOLD_SECONDS: String(HOLD_SECONDS),
    SWEEP_SECONDS: '1',
    LEASE_SECONDS: String(leaseSeconds),
  })
  const counts = {}
  const count = (what) => (counts[what] = (counts[what] ?? 0) + 1)
  const patients = []
  let havoc
  let [begun, faultsBegun, over] = [0, 0, false]

  try {
    cluster.gateway.webhooks.holding = true
    const refundKeys = noteRefundKeys(cluster.gateway)
    const { token } = (await restClient(cluster.urls[0]).post('users/login', OWNER)).body
    const staff = { Authorization: `JWT ${token}` }
    await restClient(cluster.urls[1], staff).post('globals/schedule', {
      seatsPerSlot: SEATS_PER_SLOT,
    })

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
    async function passOnWebhooks() {
      const post = dice(`${seed} webhooks`)
      while (!over) await Promise.all([mangleWebhooks(cluster, post, count), sleep(500)])
    }
    async function takePatients() {
      while (begun < bookings && !over) {
        const number = begun++
        while (!over && faultsBegun * patientsAFault <= number) await sleep(50)
        patients.push(await visit(cluster, staff, number, dice(`${seed} ${number}`), count))
      }
    }
    havoc = Promise.all([breakThings(), passOnWebhooks()]).finally(() => (over = true))
    await Promise.all([
      havoc,
      Promise.all(Array.from({ length: PATIENTS_AT_ONCE }, takePatients)).finally(
        () => (over = true),
      ),
    ])
    expect(patients).toHaveLength(bookings)

    const told = { patients, seatsPerSlot: SEATS_PER_SLOT, refundKeys }
    // What a killed instance had claimed falls due again when its lease ends.
    await expect
      .poll(async () => audit(await readRecords(cluster), told), {
        timeout: 240_000,
        intervals: [1000],
      })
      .toEqual([])
    expectAuditToNoticeDamage(await readRecords(cluster), told)
    expect(cluster.crashes).toEqual([])
    expect(cluster.log.join('')).not.toMatch(/Patient \d|patient-\d|9876543210/)

    const { received } = cluster.mail
    const mails = new Set(received.map(({ messageId }) => messageId)).size
    const refunds = cluster.gateway.books.refunds.length
    return { bookings, ...counts, refunds, mails, 'mail sent twice': received.length - mails }
  } finally {
    over = true
    // Or an instance that is being started again would outlive the run.
    await Promise.allSettled([havoc])
    await cluster.close()
  }
}
