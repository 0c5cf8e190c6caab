import { readFile } from 'node:fs/promises'
import { clinicClock } from '@/domain/clinic-time'
import { expect, openSite, signInToAdmin, test } from '../support/browser'
import { manyAppointments } from '../support/many-appointments'
import { median } from './median'

/** Ten visits to three patients, and no records yet, as release 0.1.0 stored them. */
async function storeUnlinked({ db }, count) {
  const visits = manyAppointments(clinicClock(new Date()).date, 0, count)
  for (const name of ['appointments', 'patients']) await db.collection(name).deleteMany({})
  await db.collection('appointments').insertMany(
    visits.map((visit, index) => {
      const { fullName, phone } = visits[Math.floor((index * 3) / 10)]
      return { ...visit, fullName, phone }
    }),
  )
  await db.collection('payload-migrations').deleteOne({ name: '20261229_090000_patients' })
}

/** Starts a second server on the same database, so the figures include its start-up. Linux only. */
async function migrate({ env: { DATABASE_URL } }) {
  const began = performance.now()
  const upgraded = await openSite({ DATABASE_URL })
  const seconds = Math.round((performance.now() - began) / 1000)
  const status = await readFile(`/proc/${upgraded.server.pid}/status`, 'utf8')
  await upgraded.close()
  return { seconds, megabytes: Math.round(/VmHWM:\s+(\d+)/.exec(status)[1] / 1024) }
}

async function medianMs(read, expected) {
  const times = []
  for (let run = 0; run < 41; run++) {
    const began = performance.now()
    const text = await read()
    times.push(performance.now() - began)
    expect(text).toContain(expected)
  }
  // The first ten warm the server up.
  return Number(median(times.slice(10)).toFixed(1))
}

test('a suggestion, a patient’s page and the migration, with 3,000 and 30,000 patients', async ({
  page,
  site,
}) => {
  test.setTimeout(900_000)
  await signInToAdmin(page)
  const suggest = (typed) => async () =>
    JSON.stringify((await site.staff.post('patients/suggest', { typed })).body)
  const [times, migrations] = [{}, {}]
  for (const count of [10_000, 100_000]) {
    await storeUnlinked(site, count)
    migrations[count] = await migrate(site)
    const patients = site.db.collection('patients')
    expect(await patients.countDocuments()).toBe((count * 3) / 10)
    const { _id } = await patients.findOne({ fullName: 'Patient N2424' })
    const open = async () =>
      (
        await page.request.get(`/admin/collections/patients/${_id}`, {
          headers: { Origin: site.url },
        })
      ).text()
    times[count] = {
      'a phone': await medianMs(suggest('9000002424'), 'Patient N2424'),
      'a name that all share': await medianMs(suggest('pat'), 'Patient N'),
      'two words': await medianMs(suggest('n2424 pat'), 'Patient N2424'),
      'the page': await medianMs(open, 'Cupping Therapy'),
    }
  }
  console.table(times)
  console.table(migrations)
  for (const [name, ms] of Object.entries(times[100_000]))
    expect.soft(ms / times[10_000][name], name).toBeLessThanOrEqual(1.5)
  expect.soft(migrations[100_000].seconds).toBeLessThan(120)
  expect.soft(migrations[100_000].megabytes).toBeLessThan(700)
})
