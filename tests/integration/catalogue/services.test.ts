import { expect, test } from 'vitest'
import { refusal, restClient, trpcClient } from '../../support/clients'
import { FRIDAY, openClinic, SLOT, TUESDAY } from '../../support/clinic'

const clinic = await openClinic()
const { patient, staff } = clinic
const api = trpcClient(clinic.url)

const idOf = async (key) => (await clinic.all('services', { key }))[0]._id.toHexString()
const publish = async (key, change) =>
  staff.patch(`services/${await idOf(key)}`, { ...change, _status: 'published' })
const times = async (date, service) =>
  (await api.availability.day.query({ date, service })).slots.map(({ time }) => time)
const FIRE = { label: 'Fire Cupping', minutes: 60, pricePaise: 80000 }

test.each([
  ...['Unani Consultation', 'Cupping Therapy', 'Acupressure Therapy', 'Not decided Yet'],
  ...['Greek Regimen Therapy', 'Full Body Detox Consultation', 'Munzij-Mushil Therapy'],
  ...['Detox + Cupping Therapy', 'Detox + Acupressure Therapy'],
])('%s still books, for an hour', async (service) => {
  expect(await patient({ service }).book()).toMatchObject({ service, status: 'confirmed' })
  expect(await clinic.isOpen({ ...SLOT, time: '12:00' })).toBe(true)
})

test('a service can be booked once it is published, however its name is typed', async () => {
  const { doc } = (await staff.post('services?draft=true', FIRE)).body
  const typed = { service: ' fire  CUPPING ' }
  expect(await refusal(patient(typed).press())).toMatchObject({
    message: 'Please select a service',
    field: 'service',
  })
  expect((await restClient(clinic.url).get(`services/${doc.id}?draft=true`)).status).toBe(404)

  await staff.patch(`services/${doc.id}`, { _status: 'published' })
  expect(await patient(typed).book()).toMatchObject({ service: 'Fire Cupping' })
})

test('a create with no status is a private draft', async () => {
  const { status, body } = await staff.post('services', FIRE)
  expect([status, body.doc._status]).toEqual([201, 'draft'])
  expect((await restClient(clinic.url).get(`services/${body.doc.id}`)).status).toBe(404)
})

test.each(['', '&draft=true'])(
  'publishing%s is audited by what patients saw before, not by the draft',
  async (query) => {
    const path = `services/${await idOf('leech-therapy')}?depth=0`
    await staff.patch(`${path}&draft=true`, { pricePaise: 360000 })
    await staff.patch(path + query, { _status: 'published' })
    expect(await clinic.all('audit-log', { subject: 'services' })).toMatchObject([
      { detail: 'pricePaise: 360000' },
    ])
  },
)

test('a draft changes nothing that a patient can book', async () => {
  await staff.patch(`services/${await idOf('cupping')}?draft=true`, {
    label: 'Hijama',
    bookableOnline: false,
  })
  expect(await patient({ service: 'Cupping Therapy' }).book()).toMatchObject({
    service: 'Cupping Therapy',
  })
  expect(await refusal(times(TUESDAY, 'Hijama'))).toMatchObject({ field: 'service' })
})

test('a renamed service answers to its earlier labels, which no other can take', async () => {
  const earlier = await patient({ service: 'Greek Regimen Therapy' }).book()
  await publish('greek-regimen', { label: 'Ilaj bil Tadbeer' })
  expect(
    await patient({ service: 'Greek Regimen Therapy', date: FRIDAY, time: '17:00' }).book(),
  ).toMatchObject({ service: 'Ilaj bil Tadbeer' })
  await api.booking.reschedule.mutate({ token: earlier.token, date: FRIDAY, time: '18:00' })

  for (const label of ['greek regimen therapy', 'Ilaj bil Tadbeer']) {
    const { status, body } = await staff.post('services', { ...FIRE, label, _status: 'published' })
    expect([status, body.errors[0].data.errors[0].path]).toEqual([400, 'label'])
  }
})

test('of two that are published under one name at once, one gets it', async () => {
  const answers = await Promise.all(
    [1, 2, 3].map(() => staff.post('services', { ...FIRE, _status: 'published' })),
  )
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 400, 400])
})

test.each(['Sports Combo', 'Wet Cup'])('%s is not sold online', async (service) => {
  expect(await refusal(patient({ service }).press())).toMatchObject({ reason: 'not-offered' })
})

test('a service that was booked is retired, not deleted, and its bookings stand', async () => {
  const paying = patient({ service: 'Greek Regimen Therapy', date: FRIDAY, time: '17:00' })
  await paying.press()
  const id = await idOf('greek-regimen')
  expect((await staff.delete(`services/${id}`)).status).toBe(409)

  await staff.patch(`services/${id}`, { _status: 'draft' })
  expect(await refusal(patient({ service: 'Greek Regimen Therapy' }).press())).toMatchObject({
    reason: 'not-offered',
  })
  await api.booking.confirm.mutate(paying.pay())
  expect(await api.booking.status.query(paying.order)).toMatchObject({ state: 'upcoming' })
  expect((await staff.delete(`services/${id}`)).status).toBe(409)
  expect((await staff.delete(`services/${await idOf('wet-cup')}`)).status).toBe(200)
})

test('retiring does not put a draft’s hours over the booked visits', async () => {
  const service = 'Greek Regimen Therapy'
  const { token } = await patient({ service, date: FRIDAY, time: '17:00' }).book()
  const path = `services/${await idOf('greek-regimen')}`
  await staff.patch(`${path}?draft=true`, { hasOwnHours: false })
  await staff.patch(path, { _status: 'draft' })
  expect(await api.booking.status.query({ token })).toMatchObject({ state: 'upcoming' })
  expect((await staff.get(`${path}?draft=true`)).body.hasOwnHours).toBe(false)
})

test('any service can have hours of its own', async () => {
  await publish('acupressure', {
    hasOwnHours: true,
    hours: { periods: [{ days: ['friday'], opens: '10:00', closes: '12:00' }] },
  })
  expect(await times(FRIDAY, 'Acupressure Therapy')).toEqual(['10:00', '11:00'])
  expect(await times(TUESDAY, 'Acupressure Therapy')).toEqual([])
})

test('the schedule’s greekRegimenHours reads and writes that service, and publishes no draft', async () => {
  const id = await idOf('greek-regimen')
  await staff.patch(`services/${id}?draft=true`, { label: 'Private' })
  const periods = [{ days: ['tuesday'], opens: '09:00', closes: '11:00' }]
  await staff.post('globals/schedule', { greekRegimenHours: { periods } })

  expect(await times(TUESDAY, 'Greek Regimen Therapy')).toEqual(['09:00', '10:00'])
  expect((await staff.get('globals/schedule')).body.greekRegimenHours).toMatchObject({ periods })
  expect((await staff.get(`services/${id}`)).body.label).toBe('Greek Regimen Therapy')
  expect((await staff.get(`services/${id}?draft=true`)).body).toMatchObject({
    label: 'Private',
    hours: { periods },
  })
})
