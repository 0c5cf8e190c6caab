import { expect, test } from 'vitest'
import { DAY } from '@/domain/clinic-time'
import { claimConversion } from '@/server/booking/claim-conversion'
import { erasePerson } from '@/server/privacy/erase-person'
import { openClinic } from '../../support/clinic'

const clinic = await openClinic()
const { deps, staff } = clinic
const FROM_AD = { landing: 'service', utm_campaign: 'back pain', gclid: 'Cj0K_a-1', gbraid: '0AAA' }

test.each([
  [{ landing: 'home' }, 'Direct'],
  [{ wbraid: 'Ck4K', utm_source: 'newsletter' }, 'Google Ads'],
  [{ utm_source: 'google', utm_medium: 'CPC' }, 'Google Ads'],
  [{ referrer: 'www.google.co.in' }, 'Google'],
  [{ referrer: 'com.google.android.gm' }, 'E-mail'],
  [{ referrer: 'l.instagram.com' }, 'Instagram'],
  [{ utm_source: ' IG ', referrer: 'www.google.com' }, 'Instagram'],
  [{ utm_source: 'Eid  Flyer' }, 'eid flyer'],
  [{ referrer: 'www.practo.com' }, 'practo.com'],
])('a booking that arrived as %o came from %s', async (origin, source) => {
  expect((await clinic.patient({ origin }).book()).origin.source).toBe(source)
})

test('the origin outlasts a lost tab and the desk’s edits, and leaves the checkout', async () => {
  const patient = clinic.patient({ origin: FROM_AD })
  await patient.press()
  await patient.press({ origin: undefined })
  patient.pay()
  await clinic.sweep()
  const [{ _id }] = await clinic.all('appointments')
  await staff.patch(`appointments/${_id}`, { notes: 'Rang', origin: { source: 'Typed' } })

  expect((await clinic.all('appointments'))[0].origin).toEqual({ ...FROM_AD, source: 'Google Ads' })
  expect(JSON.stringify(await clinic.all('checkouts'))).not.toContain(FROM_AD.gclid)
})

test('what a link got wrong is cut or left out, and the booking is made', async () => {
  const origin = {
    landing: '/service/piles',
    utm_source: '🌿'.repeat(500),
    utm_term: 7,
    gclid: 'x'.repeat(256),
    wbraid: '<b>',
    source: 'Chosen by the browser',
  }
  const cut = '🌿'.repeat(100)
  expect((await clinic.patient({ origin }).book()).origin).toEqual({ utm_source: cut, source: cut })
  const other = await clinic.patient({ origin: 'junk', time: '12:00' }).book()
  expect(other).toMatchObject({ status: 'confirmed' })
  expect(other.origin).toBeUndefined()
})

test('the tag is handed the click ids, and nothing else of the origin', async () => {
  await staff.post('globals/clinic', { advertisingTag: 'AW-123/label' })
  const { token, paymentId } = await clinic.patient({ origin: FROM_AD }).book()
  expect((await claimConversion(deps, token)).conversion).toEqual({
    sendTo: 'AW-123/label',
    transactionId: paymentId,
    clickIds: { gclid: FROM_AD.gclid, gbraid: FROM_AD.gbraid },
  })
})

test('anonymising keeps the source for the reports, and no click id or campaign', async () => {
  const { phone } = await clinic.patient({ origin: FROM_AD }).book()
  await clinic.patient({ origin: FROM_AD, time: '12:00' }).press()
  clinic.wait(3 * DAY)
  await erasePerson(deps, 'system', { contact: phone })
  expect((await clinic.all('appointments'))[0].origin).toEqual({
    source: 'Google Ads',
    landing: 'service',
  })
  expect(JSON.stringify(await clinic.all('checkouts'))).not.toContain(FROM_AD.gclid)
})
