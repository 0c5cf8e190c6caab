import { execFileSync } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'
import { clinicClock } from '@/domain/clinic-time'
import { expect, test } from '../support/browser'
import { manyAppointments } from '../support/many-appointments'
import { addPosts } from './busy-clinic'
import { median } from './median'

const ROWS = 100_000

const megabytesOf = ({ pid }) => Number(execFileSync('ps', ['-o', 'rss=', '-p', `${pid}`])) / 1024

/** Asks for the site's health, and reads its memory, again and again until `work` is done. */
async function watch({ url, server }, work) {
  const [times, memory, began] = [[], [megabytesOf(server)], performance.now()]
  let done = false
  const result = work.finally(() => (done = true))
  while (!done) {
    const asked = performance.now()
    expect(await (await fetch(`${url}/api/health`)).json()).toEqual({ ok: true })
    times.push(performance.now() - asked)
    if (times.length % 5 === 0) memory.push(megabytesOf(server))
    await sleep(20)
  }
  await result
  times.sort((a, b) => a - b)
  const round = (number) => Number(number.toFixed(1))
  return {
    seconds: round((performance.now() - began) / 1000),
    'memory added (MB)': round(Math.max(...memory, megabytesOf(server)) - memory[0]),
    'health, median (ms)': round(median(times)),
    'health, 95th (ms)': round(times[Math.floor(times.length * 0.95)]),
    'health, slowest (ms)': round(times.at(-1)),
  }
}

test('memory and health during an export of 100,000 rows, and the sitemap of 2,000 posts', async ({
  site,
}) => {
  test.setTimeout(600_000)
  await addPosts(site, 2000)
  await site.db
    .collection('appointments')
    .insertMany(manyAppointments(clinicClock(new Date()).date, 0, ROWS))
  // The first use of a route loads its code. This one finds a single row.
  await site.staff.download('appointments/export?search=9000004242')
  await watch(site, sleep(2000))

  let csv, xml
  const readSitemap = async () => (xml = await (await fetch(`${site.url}/sitemap.xml`)).text())
  const table = {
    idle: await watch(site, sleep(5000)),
    export: await watch(
      site,
      site.staff.download('appointments/export').then((bytes) => (csv = bytes)),
    ),
    'first sitemap': await watch(site, readSitemap()),
    'cached sitemap': await watch(site, readSitemap()),
  }
  console.table(table)
  expect(csv.toString().trimEnd().split('\r\n')).toHaveLength(ROWS + 1)
  expect(xml.match(/\/blog\/post-/g)).toHaveLength(2000)
  expect(table.export['memory added (MB)']).toBeLessThan(100)
  expect(table.export['health, median (ms)']).toBeLessThan(5 * table.idle['health, median (ms)'])
})
