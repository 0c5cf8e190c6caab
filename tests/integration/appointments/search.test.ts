import { parse } from 'csv-parse/sync'
import { expect, test } from 'vitest'
import { migrations } from '@migrations'
import { prepareDatabase } from '@/server/startup/prepare-database'
import { openClinic, SLOT } from '../../support/clinic'

const clinic = await openClinic()
const { patient, staff, deps, all } = clinic

const found = async (list, query) =>
  (await staff.get(`${list}?${query}`)).body.docs.map((row) => row.fullName ?? row.name).sort()
const search = (list, typed) =>
  found(list, `where[or][0][searchKeys][like]=${encodeURIComponent(typed)}`)

const PEOPLE = [
  { fullName: "Maria D'Souza", phone: '9876543210', typed: ['D Souza', 'dsouza', 'souza mar'] },
  { fullName: 'K. S. Nagaraj', phone: '9123404242', typed: ['KS Nagaraj', 'nagaraj ks', 'ksn'] },
  { fullName: 'MN Lakshmi', phone: '+971501234567', typed: ['M. N. Lakshmi', 'm n lak'] },
  { fullName: 'Mohammed Abdul Rahman', phone: '9000000001', typed: ['mohammed abdulrahman'] },
  { fullName: 'Mohammed Abdul Karim', phone: '9000000002', typed: ['Mohammed AbdulKarim'] },
]
const PHONES = {
  "Maria D'Souza": ['987', '98765 4', '098765', '+91 987', '9198765', '0091 98765 43210', '3210'],
  'K. S. Nagaraj': ['91234', '912340', '0912340', '+91 91234 04242', '04242', '09123404242'],
  'MN Lakshmi': ['+971 50', '0097150', '050 123 4567'],
}

async function fillLists() {
  for (const [index, { fullName, phone }] of PEOPLE.entries()) {
    const time = `1${index}:00`
    await staff.post('appointments', { ...SLOT, time, fullName, phone, overbook: true })
    const visitor = patient({ fullName, phone, time: '17:00' })
    await visitor.close()
    const message = { email: 'a@example.com', subject: 'Hello', message: 'Hello' }
    await visitor.api.contact.send.mutate({ name: fullName, ...message })
  }
}

async function expectEveryoneFound() {
  for (const list of ['appointments', 'abandoned-payments', 'contact-submissions'])
    for (const { fullName, typed } of PEOPLE) {
      const phones = list === 'contact-submissions' ? [] : (PHONES[fullName] ?? [])
      for (const text of [fullName, ...typed, ...phones])
        expect(await search(list, text), `${text} in ${list}`).toEqual([fullName])
    }
  expect(await search('users', 'o.w.ner')).toEqual(['Owner'])
  for (const text of ['..', '0', '+91', '98766'])
    expect(await search('appointments', text), text).toEqual([])
}

test('every list finds a name or a phone however it is typed, also after an upgrade', async () => {
  await fillLists()
  await expectEveryoneFound()

  for (const list of ['appointments', 'abandoned-payments', 'contact-submissions', 'users'])
    await deps.db.mongo.collection(list).updateMany({}, { $unset: { searchKeys: 1 } })
  const searchKeys = migrations.filter(({ name }) => name.endsWith('_search_keys'))
  await prepareDatabase(deps, searchKeys)
  await expectEveryoneFound()
  expect((await deps.db.appointments.indexes()).some(({ key }) => key.searchKeys)).toBe(true)
})

test('a message is still found after it is read, and "Select all" deletes only what was found', async () => {
  await fillLists()
  const [{ _id }] = await all('contact-submissions', { name: 'K. S. Nagaraj' })
  await staff.patch(`contact-submissions/${_id}`, { read: true })
  expect(await search('contact-submissions', 'KS Nagaraj')).toEqual(['K. S. Nagaraj'])

  await staff.delete('abandoned-payments?where[searchKeys][like]=Mohammed Abdul')
  expect(await all('abandoned-payments')).toHaveLength(3)
})

test('a day filter compares whole days on the clinic’s clock, in a list and its export', async () => {
  for (const day of ['14', '15', '16'])
    await staff.post('appointments', {
      ...{ ...SLOT, date: `2030-01-${day}` },
      ...{ fullName: `Day ${day}`, phone: '9876543210' },
    })
  const createdAt = ['14T23:59', '15T00:00', '16T00:00']
  for (const instant of createdAt)
    await deps.db.appointments.updateOne(
      { fullName: `Day ${instant.slice(0, 2)}` },
      { $set: { createdAt: new Date(`2030-01-${instant}+05:30`) } },
    )
  const expected = {
    equals: [15],
    not_equals: [14, 16],
    less_than: [14],
    less_than_equal: [14, 15],
    greater_than: [16],
    greater_than_equal: [15, 16],
  }
  for (const field of ['dateFilter', 'createdAtFilter'])
    for (const [operator, days] of Object.entries(expected)) {
      const query = `where[or][0][and][0][${field}][${operator}]=2030-01-15T11:30:00.000Z`
      const names = days.map((day) => `Day ${day}`)
      expect(await found('appointments', query), query).toEqual(names)
      const csv = await staff.download(`appointments/export?${query}`)
      const rows = parse(csv, { columns: true, bom: true })
      expect(rows.map(({ Name }) => Name).sort(), query).toEqual(names)
    }
  expect(await found('appointments', 'where[or][0][dateFilter][equals]=')).toHaveLength(3)
  expect((await staff.get('appointments?where[dateFilter][equals]=soon')).status).toBe(400)
})

test('".." is no name, but a visit stored with it can still be changed', async () => {
  const walkIn = { ...SLOT, phone: '9876543210' }
  await expect(patient({ fullName: '..' }).press()).rejects.toThrow('Name must contain a letter')
  expect((await staff.post('appointments', { ...walkIn, fullName: '..' })).status).toBe(400)

  const { doc } = (await staff.post('appointments', { ...walkIn, fullName: 'Walk In' })).body
  await deps.db.appointments.updateMany({}, { $set: { fullName: '..' } })
  expect((await staff.patch(`appointments/${doc.id}`, { notes: 'Late' })).status).toBe(200)
})
