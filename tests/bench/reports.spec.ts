import { addDays, clinicClock } from '@/domain/clinic-time'
import { formatPaise } from '@/domain/money/paise'
import { expect, signInBrowser, test } from '../support/browser'
import { fillWindow } from './busy-clinic'
import { addYear } from './busy-year'
import { median } from './median'

async function timed(work) {
  const began = performance.now()
  await work()
  return Math.round(performance.now() - began)
}

test('a year’s report over 100,000 visits, against the day view, and bookings meanwhile', async ({
  page,
  site,
}) => {
  test.setTimeout(900_000)
  await signInBrowser(page)
  const today = clinicClock(new Date()).date
  const free = await fillWindow(site)
  const takings = await addYear(site, today, 100_000)
  const dates = `from=${addDays(today, -364)}&to=${today}`
  const open = async (query) =>
    (
      await page.request.get(`/admin?${query}`, { headers: { Origin: site.url }, timeout: 0 })
    ).text()
  const report = () => open(`view=reports&${dates}`)

  let booked = 0
  const book = () =>
    timed(() => site.bookOnline({ ...free.pop(), phone: `+91${9100000000 + ++booked}` }))
  /** Books one after another for as long as `work` runs. */
  async function whileBooking(work) {
    let done = false
    const [took, times] = [timed(work).finally(() => (done = true)), []]
    while (!done && free.length > 100) times.push(await book())
    return { ms: await took, 'a booking (ms)': median(times), 'slowest (ms)': Math.max(...times) }
  }
  const repeat = async (times, work) => {
    for (let run = 0; run < times; run++) await work()
  }

  const day = () => open(`date=${free[0].date}`)
  await repeat(3, book)
  await day()
  const table = {
    'first report, with no sums kept': await whileBooking(report),
    idle: await whileBooking(() => new Promise((resolve) => setTimeout(resolve, 3000))),
    'ten reports': await whileBooking(() => repeat(10, report)),
  }
  const screens = {
    day,
    report,
    'the rows of its takings': () => open(`view=reports&${dates}&figure=method`),
  }
  const times = Object.fromEntries(Object.keys(screens).map((name) => [name, []]))
  for (let run = 0; run < 15; run++)
    for (const [name, screen] of Object.entries(screens)) times[name].push(await timed(screen))
  for (const name in times) table[name] = { ms: median(times[name]) }
  console.table(table)

  expect(await day()).toContain('Patient N')
  expect(await report()).toContain(formatPaise(takings + booked * 29900))
  expect(table.report.ms).toBeLessThan(5 * table.day.ms)
  for (const name of ['first report, with no sums kept', 'ten reports'])
    expect(table[name]['a booking (ms)'], name).toBeLessThan(5 * table.idle['a booking (ms)'])
})
