import { spawn } from 'node:child_process'
import { createHash, randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { mkdir, readFile, writeFile } from 'node:fs/promises'
import writeExcelFile from 'write-excel-file/node'
import { addDays, clinicClock, formatTime } from '@/domain/clinic-time'
import { expect, openSite, test } from '../support/browser'
import { asCsv, importerAt } from '../support/imports'

const ROWS = 50_000
const TO_COME = 300
const today = clinicClock(new Date()).date

/** Five years of paid visits by 15,000 patients, and the next weeks' bookings, which Razorpay knows. */
function appointments({ books }) {
  return Array.from({ length: ROWS }, (_, index) => {
    const [person, isToCome] = [(index * 7) % 15_000, index < TO_COME]
    const payment = isToCome && books.attempt(books.createOrder(29900, 'INR').id, 'captured')
    const date = addDays(today, isToCome ? 2 + Math.floor(index / 8) : -10 - (index % 1800))
    return {
      ...{ id: randomUUID(), date, time: formatTime(`${10 + (index % 8)}:00`) },
      ...{
        full_name: `Patient N${person}`,
        email: `n${person}@example.com`,
        phone: `${9e9 + person}`,
      },
      ...{ service: 'Cupping Therapy', status: isToCome ? 'confirmed' : 'completed', notes: null },
      payment_id: payment ? payment.id : `pay_${1e13 + index}`,
      payment_order_id: payment ? payment.order_id : `order_${1e13 + index}`,
      payment_signature: createHash('sha256').update(`${index}`).digest('hex'),
      ...{ consultation_fee_paid: true, consultation_fee_amount: 299 },
      created_at: `${addDays(isToCome ? today : date, -3)} 06:00:00.123456+00`,
    }
  })
}

const register = () => [
  ['Name', 'Mobile', 'DOB', 'Sex', 'Address', 'Complaint'],
  ...Array.from({ length: ROWS }, (_, index) => [
    ...[`Patient R${index}`, 9.1e9 + (index >> 1), `${1 + (index % 28)}/03/${1950 + (index % 60)}`],
    ...[index % 2 ? 'F' : 'M', `${index} Mosque Road`, index % 5 ? null : 'Back pain'],
  ]),
]

/** Linux only. */
async function peakMegabytes(pid) {
  const status = await readFile(`/proc/${pid}/status`, 'utf8').catch(() => '')
  return Math.round((/VmHWM:\s+(\d+)/.exec(status)?.[1] ?? 0) / 1024)
}

async function byCommand({ env }, name, content) {
  await mkdir(env.DATA_DIR, { recursive: true })
  await writeFile(`${env.DATA_DIR}/${name}`, content)
  const node = ['--conditions=production', '--import', 'tsx', 'scripts/import.ts']
  const command = spawn(process.execPath, [...node, `${env.DATA_DIR}/${name}`, '--apply'], {
    env,
    stdio: 'inherit',
  })
  let most = 0
  const watch = setInterval(
    async () => (most = Math.max(await peakMegabytes(command.pid), most)),
    100,
  )
  expect(await once(command, 'exit')).toEqual([0, null])
  clearInterval(watch)
  return most
}

async function inAdmin({ url, server }, name, content) {
  await (await importerAt(url)).apply({ [name]: content })
  return peakMegabytes(server.pid)
}

const FILES = {
  'appointments.csv': ['appointments', ({ gateway }) => asCsv(appointments(gateway))],
  'register.xlsx': ['patients', () => writeExcelFile(register()).toBuffer()],
}

for (const [door, run] of Object.entries({ 'by the command': byCommand, 'in the admin': inAdmin }))
  for (const [name, [collection, make]] of Object.entries(FILES))
    test(`50,000 rows of ${name}, ${door}`, async () => {
      test.setTimeout(400_000)
      const site = await openSite({ SWEEP_SECONDS: '60' })
      try {
        site.gateway.webhooks.holding = true
        const content = await make(site)
        const began = performance.now()
        const megabytes = await run(site, name, content)
        const seconds = Math.round((performance.now() - began) / 1000)
        console.log(name, door, { seconds, megabytes })
        expect(await site.db.collection(collection).countDocuments()).toBe(ROWS)
        expect.soft(seconds).toBeLessThan(120)
        expect.soft(megabytes).toBeLessThan(700)
      } finally {
        await site.close()
      }
    })
