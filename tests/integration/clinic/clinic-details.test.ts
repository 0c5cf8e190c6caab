import sharp from 'sharp'
import { expect, test } from 'vitest'
import { drawBrandFile } from '@/server/clinic/draw-brand-file'
import { readClinic } from '@/server/clinic/read-clinic'
import { readChecklist } from '@/server/desk/read-checklist'
import { openClinic } from '../../support/clinic'
import { describePicture, fileUpload, plainPicture } from '../../support/picture'

const clinic = await openClinic()
const { deps, staff, mail, patient } = clinic
const save = (details) => staff.post('globals/clinic', details)

async function upload(colour, width, height) {
  const bytes = await plainPicture(colour, width, height).jpeg().toBuffer()
  return (await staff.post('media', fileUpload(bytes, 'picture.jpg'))).body.doc.id
}

test('a new clinic has no logo, numbers, gallery or reviews to show', async () => {
  expect(await readClinic(deps)).toMatchObject({
    ...{ brand: { logo: null }, kpmeNumber: null, gstin: null },
    ...{ gallery: [], reviewsUrl: null },
  })
})

test('each wrong detail is refused with its reason, and nothing is saved', async () => {
  const { status, body } = await save({
    ...{ name: '   ', tagline: 'Changed', mainColour: '#ffe08a' },
    address: { postalCode: '05' },
    doctor: { yearsOfExperience: 1989 },
  })
  expect(status).toBe(400)
  expect(
    Object.fromEntries(body.errors[0].data.errors.map(({ path, message }) => [path, message])),
  ).toEqual({
    name: 'This cannot be left blank',
    'address.postalCode': 'A PIN code has six digits, such as 560005',
    mainColour: expect.stringMatching(/^Too pale/),
    'doctor.yearsOfExperience': 'Enter a whole number from 1 to 80',
  })
  expect((await readClinic(deps)).tagline).not.toBe('Changed')
})

test('chats go to the WhatsApp number, or to the phone while there is none', async () => {
  await save({ phone: '080 2555 0100' })
  expect((await readClinic(deps)).phone.whatsApp.e164).toBe('+918025550100')
  await save({ whatsApp: '98450 12345' })
  expect((await readClinic(deps)).phone).toMatchObject({
    e164: '+918025550100',
    whatsApp: { e164: '+919845012345' },
  })
})

test('what an earlier release stored opens, blocks no save, and is on the checklist', async () => {
  await save({ testimonials: [{ quote: 'Clean rooms.', name: 'A patient' }] })
  await deps.db.mongo.collection('globals').updateOne(
    { globalType: 'clinic' },
    {
      $set: {
        ...{ name: ' ', 'address.postalCode': '05', 'doctor.yearsOfExperience': 2.5 },
        ...{ instagramUrl: 'https://alshifa.clinic', mapPlace: 'https://maps.app.goo.gl/AbC123' },
        'testimonials.0.quote': '“Clean rooms.”',
      },
    },
  )
  expect(await readClinic(deps)).toMatchObject({
    directionsUrl: 'https://maps.app.goo.gl/AbC123',
    testimonials: [{ quote: 'Clean rooms.' }],
  })

  const { body: stored } = await staff.get('globals/clinic?depth=0')
  expect((await save({ ...stored, tagline: 'Changed' })).status).toBe(200)
  expect((await save({ address: { postalCode: '06' } })).status).toBe(400)
  const [empty, wrong] = (await readChecklist(deps)).faults
  expect(empty.links[0]).toEqual({ label: 'Clinic name', href: '/admin/globals/clinic?field=name' })
  expect(wrong.links.map(({ label }) => label)).toEqual(['PIN code', 'Instagram'])
})

test('mail carries the logo, the colour and the registrations', async () => {
  await save({
    ...{ logo: await upload('red', 600, 150), mainColour: '#4a1420' },
    ...{ kpmeNumber: 'BLU01234AYUCL', gstin: '27AAPFU0939F1ZV' },
  })
  await patient().book()
  await clinic.sendMail()
  const [{ html, text }] = mail.to('patient@example.com')
  expect(html).toContain(`<img src="${clinic.url}/logo.png?v=`)
  expect(html).toContain('background:#4a1420')
  expect(html).not.toMatch(/#14432f|#27703f/)
  expect(text).toContain('KPME registration BLU01234AYUCL\nGSTIN 27AAPFU0939F1ZV')
})

test('the tab’s icon is the favicon, else a square logo, else the mark in the main colour', async () => {
  async function iconColour() {
    const icon = sharp(await drawBrandFile(deps, 'favicon.ico'))
    const edge = icon.extract({ left: 2, top: 40, width: 4, height: 4 })
    return (await describePicture(await edge.toBuffer())).top
  }
  await save({ mainColour: '#102a6b', logo: await upload('red', 600, 150) })
  expect(await iconColour()).toBe('blue')
  await save({ logo: await upload('red', 300, 300) })
  expect(await iconColour()).toBe('red')
  const favicon = await upload('green', 64, 64)
  await save({ favicon })
  expect(await iconColour()).toBe('green')
  expect((await staff.delete(`media/${favicon}`)).status).toBe(409)
})

test('the gallery keeps its order, and its pictures cannot be deleted', async () => {
  const [first, second] = [await upload('red', 800, 600), await upload('blue', 600, 800)]
  await save({ gallery: [second, first] })
  expect((await readClinic(deps)).gallery.map(({ width }) => width)).toEqual([600, 800])
  expect((await staff.delete(`media/${first}`)).status).toBe(409)
})
