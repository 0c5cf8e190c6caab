import { parse } from 'csv-parse/sync'
import { expect, test } from 'vitest'
import { openClinic, SLOT } from '../../support/clinic'
import { manyAppointments } from '../../support/many-appointments'

const { staff, deps, patient } = await openClinic()
const exported = async (path) => parse(await staff.download(path), { columns: true, bom: true })

test('an export has the list’s rows in the list’s order, across batches', async () => {
  await deps.db.appointments.insertMany(manyAppointments('2030-01-01', 0, 1100).reverse())
  for (const query of [
    '',
    'sort=fullName',
    'where[createdAtFilter][less_than]=2029-12-01T12:00:00.000Z',
    'sort[0]=time&sort[1]=-date',
    'sort=-id&where[createdAt][greater_than]=2029-12-20T00:00:00.000Z',
    'where[fullName][like]=n10&where[revision][equals]=1',
  ]) {
    const { docs } = (await staff.get(`appointments?limit=0&select[reference]=true&${query}`)).body
    const rows = await exported(`appointments/export?${query}`)
    expect(docs.length, query).toBeGreaterThan(100)
    expect(rows.map((row) => row.Reference)).toEqual(docs.map((doc) => doc.reference))
  }
  for (const query of ['sort=$where', 'where[nothing][equals]=1'])
    expect((await staff.get(`appointments/export?${query}`)).status).toBe(400)
})

test('an export has what was paid at the centre', async () => {
  const { _id } = await patient(SLOT).book()
  await staff.patch(`appointments/${_id}`, { amountAtCentre: 50000, methodAtCentre: 'cash' })
  expect(await exported('appointments/export')).toMatchObject([
    { 'Paid at centre (₹)': '500', Method: 'cash', 'Booked at': '2030-01-07 10:00' },
  ])
})

test.each(['appointments', 'abandoned-payments', 'contact-submissions'])(
  'an empty export of %s still has its header',
  async (list) => {
    expect(parse(await staff.download(`${list}/export`), { bom: true })).toEqual([
      expect.arrayContaining(['Name', 'Email']),
    ])
  },
)

test.each(['appointments', 'abandoned-payments'])(
  'an export of %s has the patient’s own words only when asked',
  async (list) => {
    await patient({ notes: 'Back pain' }).book()
    await patient({
      notes: 'Back pain',
      fullName: 'Left Early',
      phone: '9123456780',
      email: 'left@example.com',
      time: '12:00',
    }).close('modal_closed')
    expect(await exported(`${list}/export`)).toMatchObject([{ Notes: '' }])
    expect(await exported(`${list}/export?notes=true`)).toMatchObject([{ Notes: 'Back pain' }])
  },
)
