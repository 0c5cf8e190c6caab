import { addDays, clinicClock } from '@/domain/clinic-time'
import { expect, signInToAdmin, test } from '../support/browser'
import { manyAppointments } from '../support/many-appointments'
import { fillWindow } from './busy-clinic'
import { median } from './median'

test('the diary, a list page and a search, with a busy window and 10,000 and 100,000 appointments', async ({
  page,
  site,
}) => {
  test.setTimeout(600_000)
  await signInToAdmin(page)
  const today = clinicClock(new Date()).date
  const [{ date }] = await fillWindow(site)
  const screens = {
    day: `?date=${addDays(today, -2)}`,
    'busy day': `?date=${date}`,
    'busy week': `?view=week&date=${addDays(date, 7)}`,
    list: '/collections/appointments?page=2',
    search: '/collections/appointments?search=9000004242',
  }
  const table = {}
  for (const [from, to] of [
    [0, 10_000],
    [10_000, 100_000],
  ]) {
    await site.db.collection('appointments').insertMany(manyAppointments(today, from, to))
    table[to] = {}
    for (const [name, screen] of Object.entries(screens)) {
      const times = []
      for (let run = 0; run < 15; run++) {
        const began = performance.now()
        const html = await (
          await page.request.get(`/admin${screen}`, { headers: { Origin: site.url } })
        ).text()
        times.push(performance.now() - began)
        expect(html).toContain('Patient N')
      }
      table[to][`${name} (ms)`] = Math.round(median(times))
    }
  }
  console.table(table)
})
