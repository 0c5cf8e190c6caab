import { parse } from 'csv-parse/sync'
import { expect, test } from 'vitest'
import { applyRetention } from '@/server/sweep/apply-retention'
import { openClinic, SLOT } from '../../support/clinic'

const clinic = await openClinic()
const { patient, staff, deps, all } = clinic

test('an export is the filtered list, with any script and phones intact, and no formula', async () => {
  await patient({ fullName: 'ಟೆಸ್ಟ್ ರೋಗಿ', notes: '=1+1\n"two", lines' }).book()
  await patient({ time: '12:00' }).book()
  const bytes = await staff.download('appointments/export?where[time][equals]=11:00')
  expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf])
  expect(parse(bytes, { columns: true, bom: true })).toMatchObject([
    {
      Name: 'ಟೆಸ್ಟ್ ರೋಗಿ',
      Phone: '(+91) 98765 43210',
      Notes: '\'=1+1\n"two", lines',
      'Online fee (₹)': '299',
    },
  ])
  expect(
    parse(await staff.download('appointments/export?search=test'), { columns: true, bom: true }),
  ).toMatchObject([{ Time: '12:00 PM' }])
  expect(await all('audit-log', { action: 'exported' })).toHaveLength(2)
})

test('an export gives the reason for an abandoned payment in the admin’s words', async () => {
  await patient().close('modal_closed')
  expect(
    parse(await staff.download('abandoned-payments/export'), { columns: true, bom: true }),
  ).toMatchObject([{ Reason: 'Closed the payment window' }])
})

test('the audit log says who did what, by id, and nothing of the patient', async () => {
  const { _id } = await patient().book()
  await staff.patch(`appointments/${_id}`, {
    fullName: 'Renamed Patient',
    time: '07:00',
    overbook: true,
  })
  await staff.delete(`appointments/${_id}?feeChoice=keep`)
  const entries = await all('audit-log', { by: 'staff', documentId: String(_id) })
  expect(entries.map(({ action }) => action)).toEqual([
    'overbooked',
    'changed',
    'fee kept',
    'deleted',
  ])
  expect(entries[1].detail).toContain('fullName, time: 07:00')
  expect(String(entries[0].staff)).toBe((await staff.get('users/me')).body.user.id)
  expect(JSON.stringify(await all('audit-log'))).not.toMatch(/Patient|9876/)
})

test('one member of a family is exported and then anonymised in every collection, and the amounts stay', async () => {
  const asker = patient({ fullName: 'Private Person', notes: 'A private note' }, '203.0.113.7')
  await asker.close()
  const { _id, token } = await asker.book()
  await patient({ fullName: 'Private Person', time: '15:00' }).press()
  await patient({ fullName: 'A Relative', time: '12:00' }).book()
  await asker.api.contact.send.mutate({
    name: 'private person',
    email: 'patient@example.com',
    subject: 'Hello',
    message: 'A private word',
  })
  const person = { contact: '098765 43210', name: ' private person' }

  const exported = JSON.stringify((await staff.post('appointments/export-person', person)).body)
  expect(exported).toMatch(/A private note.*A private word/)
  expect(exported).not.toMatch(new RegExp(`Relative|${token}`))

  expect((await staff.post('appointments/anonymise-person', person)).status).toBe(409)
  await staff.patch(`appointments/${_id}`, { status: 'completed' })
  await staff.post('appointments/anonymise-person', person)
  const everything = await Promise.all(
    (await deps.db.mongo.collections())
      .filter(({ collectionName }) => !/rate-limits|turns|pages/.test(collectionName))
      .map((each) => each.find().toArray()),
  )
  expect(JSON.stringify(everything)).not.toMatch(
    new RegExp(`private|203\\.0\\.113\\.7|${token}`, 'i'),
  )
  expect(await all('appointments', { fullName: 'A Relative' })).toHaveLength(1)
  expect(await all('checkouts', { 'payments.amount': 29900 })).toHaveLength(2)
  expect((await staff.patch(`appointments/${_id}`, { status: 'no-show' })).status).toBe(200)
})

test('a namesake is not reached through an address that both have left empty', async () => {
  for (const [phone, time] of [
    ['9876543210', '11:00'],
    ['9876543211', '12:00'],
  ])
    await staff.post('appointments', { ...SLOT, time, phone, fullName: 'Same Name', email: '' })
  const person = { contact: '9876543210', name: 'Same Name' }
  expect((await staff.post('appointments/export-person', person)).body.appointments).toHaveLength(1)
})

test('a request by phone alone does not follow a shared address to someone else', async () => {
  await patient({ fullName: 'The Mother' }).book()
  await patient({ fullName: 'The Son', phone: '9123456780', time: '12:00' }).book()
  expect(
    (await staff.post('appointments/export-person', { contact: '9876543210' })).body.appointments,
  ).toMatchObject([{ fullName: 'The Mother' }])
})

test('retention deletes each kind after its own number of months', async () => {
  const a = patient()
  await a.close()
  await a.api.contact.send.mutate({
    name: 'A Visitor',
    email: 'a@example.com',
    subject: 'Hello',
    message: 'Hello',
  })
  await clinic.sendMail()
  await staff.post('globals/clinic', { retentionMonths: { mail: 1 } })
  const left = []
  for (const day of ['2030-02-06', '2030-02-08', '2031-01-08']) {
    clinic.setClock(day)
    await applyRetention(deps)
    left.push(
      await Promise.all(
        ['abandoned-payments', 'contact-submissions', 'outbox'].map(
          async (name) => (await all(name)).length,
        ),
      ),
    )
  }
  expect(left).toEqual([
    [1, 1, 1],
    [1, 1, 0],
    [0, 0, 0],
  ])
})
