import { expect, test } from 'vitest'
import { DAY, HOUR } from '@/domain/clinic-time'
import { countToCall } from '@/server/desk/read-to-call'
import { countToSend } from '@/server/desk/read-to-send'
import { JOBS } from '@/server/sweep/sweep'
import { restClient } from '../../support/clients'
import { FRIDAY, openClinic, SLOT, SUNDAY } from '../../support/clinic'
import { deskOf } from '../../support/desk'

const clinic = await openClinic()
const { patient, staff, deps, all } = clinic
const desk = await deskOf(clinic)

const service = 'Unani Consultation'
const bookOnline = () => patient({ email: undefined, noEmail: true }).book()
const tick = ({ id }, sent) => staff.post('outbox/by-hand', { id, sent })

async function dayBefore() {
  clinic.wait(DAY + HOUR)
  await clinic.sendMail()
  return desk.toSend()
}

test('those whom no reminder reaches are listed the day before, and only there', async () => {
  const { token } = await bookOnline()
  await patient({ fullName: 'Has Mail', time: '12:00' }).book()
  const byPhone = { ...SLOT, time: '09:00', fullName: 'Rang Us', phone: '9123456780', service }
  await staff.post('appointments', byPhone)
  expect(await desk.toSend()).toEqual([])

  const rows = await dayBefore()
  expect(rows).toMatchObject([
    { fullName: 'Rang Us', kind: 'reminder', toReconfirm: null },
    { fullName: 'Test Patient', kind: 'reminder', toReconfirm: { reconfirmed: false } },
  ])
  expect(decodeURIComponent(rows[1].link)).toMatch(
    new RegExp(`^https://wa.me/919876543210.*A reminder .*9 January at 11:00 AM.*#${token}$`),
  )
  expect(await desk.toCall()).toMatchObject([{ fullName: 'Has Mail' }])
  expect([await countToCall(deps), await countToSend(deps)]).toEqual([1, 2])
})

test('a tick can be undone that day, and the link is then forgotten', async () => {
  const { token } = await bookOnline()
  const [row] = await dayBefore()
  const stranger = restClient(clinic.url)
  expect((await stranger.post('outbox/by-hand', { id: row.id, sent: true })).status).toBe(403)
  for (const sent of [true, false, true]) {
    await tick(row, sent)
    expect(await desk.toSend()).toMatchObject([{ sent }])
    expect(await countToSend(deps)).toBe(sent ? 0 : 1)
  }
  clinic.setClock(`${SLOT.date}T08:00+05:30`)
  expect(await desk.toSend()).toEqual([])
  expect(JSON.stringify(await all('outbox'))).not.toContain(token)
  expect(await desk.toCall()).toMatchObject([{ fullName: 'Test Patient' }])
})

test.each([{ time: '15:00' }, { status: 'cancelled', feeChoice: 'keep' }, { phone: '9123456780' }])(
  'after %j the reminder leaves the list, and the visit is to be called',
  async (change) => {
    const { _id } = await bookOnline()
    const [row] = await dayBefore()
    await staff.patch(`appointments/${_id}`, change)
    expect(await desk.toSend()).toEqual([])
    expect((await tick(row, true)).status).toBe(409)
    expect(await desk.toCall()).toHaveLength(1)
  },
)

test('before the weekly holiday, the next open day’s are listed, and once', async () => {
  const saturday = { date: '2030-01-12' }
  await patient({ ...saturday, email: undefined, noEmail: true }).book()
  await patient({ ...saturday, fullName: 'Has Mail', time: '12:00' }).book()
  const remindersAt = async (instant) => {
    clinic.setClock(`${instant}+05:30`)
    await clinic.sendMail()
    return (await all('outbox', { kind: 'reminder' })).map(({ fullName }) => fullName)
  }
  expect(await remindersAt('2030-01-10T09:50')).toEqual([])
  expect(await remindersAt('2030-01-10T10:00')).toEqual(['Test Patient'])
  expect(await remindersAt(`${FRIDAY}T10:00`)).toEqual(['Test Patient', 'Has Mail'])
})

test('a listed reminder stops asking for a fee that has since been paid', async () => {
  const asked = { ...SLOT, fullName: 'Rang Us', phone: '9123456780', service }
  const { doc } = (await staff.post('appointments', { ...asked, askForFee: 'no-deadline' })).body
  await staff.post('appointments/told', { id: doc.id, untold: 'fee', ...SLOT })
  expect(await dayBefore()).toMatchObject([
    { about: '₹299 to pay', link: expect.stringContaining('Please%20pay') },
  ])
  await staff.post('payments', { appointment: doc.id, amountPaise: 29900, method: 'cash' })
  expect((await desk.toSend())[0].link).not.toContain('%20pay')
})

test('a wait-list offer is listed while its time is free', async () => {
  const block = () => staff.post('time-blocks', { date: SUNDAY, from: '00:00', until: '23:45' })
  const { body } = await block()
  const joiner = { fullName: 'Waiting Patient', phone: '9123456780', service, date: SUNDAY }
  const { token } = await patient().api.waitlist.join.mutate(joiner)
  await staff.delete(`time-blocks/${body.doc.id}`)
  await JOBS.offerFreeTimes(deps)
  expect(await desk.toSend()).toMatchObject([
    { about: 'Wait-list offer', link: expect.stringContaining(token) },
  ])
  await block()
  expect(await desk.toSend()).toEqual([])
})
