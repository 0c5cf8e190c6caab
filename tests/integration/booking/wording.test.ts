import { expect, test } from 'vitest'
import { changeRule } from '@/content/visit'
import { PAGES } from '@/domain/pages/pages'
import { readDetailsToRepeat } from '@/server/account/read-own-bookings'
import { readServices } from '@/server/catalogue/read-services'
import { readClinic } from '@/server/clinic/read-clinic'
import { readPage } from '@/server/pages/read-page'
import { refusal, trpcClient } from '../../support/clients'
import { openClinic, TUESDAY } from '../../support/clinic'
import { teamOf } from '../../support/team'

const clinic = await openClinic()
const { deps, patient, mail } = clinic
const { set, hire } = teamOf(clinic)

async function wordsOfEveryPage() {
  const context = { clinic: await readClinic(deps), services: await readServices(deps.db) }
  const pages = await Promise.all(Object.keys(PAGES).map((key) => readPage(deps, key, context)))
  return JSON.stringify(pages.map(({ copy }) => copy))
}

test('the pages follow the notice and the free-change deadline', async () => {
  expect(await wordsOfEveryPage()).toMatch(/until 12 hours before.*at least 24 hours ahead/)

  await set({ noticeDays: 3, freeChangeHours: 48 })
  const words = await wordsOfEveryPage()
  expect(words).toContain('book from 3 days ahead')
  expect(words).toContain('until 48 hours before')
  expect(words).not.toMatch(/12 hours|from tomorrow|24 hours ahead/)

  await set({ freeChangeHours: 1 })
  expect(await wordsOfEveryPage()).toContain('until 1 hour before')
})

test('a day’s notice is asked for only while the deadline is later than that', () => {
  expect(changeRule(1)).toMatch(/until 1 hour before.*at least 24 hours ahead/)
  expect(changeRule(24)).toBe('You can move or cancel free until 24 hours before.')
})

test.each([TUESDAY, '09/01/2030', ''])(
  'the date %j is refused by the owner’s notice',
  async (date) => {
    await set({ noticeDays: 2 })
    expect(await refusal(patient({ date }).press())).toMatchObject({
      field: 'date',
      message: 'Date must be between the day after tomorrow and 3 months from now',
    })
  },
)

test('with no practitioners, nothing promises the woman whom the patient would like', async () => {
  const { token } = await patient({ practitioner: 'woman' }).book()
  await clinic.sendMail()
  expect(mail.to('patient@example.com')[0].text).not.toMatch(/woman/)
  expect(await trpcClient(clinic.url).booking.status.query({ token })).toMatchObject({
    withWhom: null,
  })
})

test('Book again asks for the same practitioner', async () => {
  const practitioner = await hire('Male Doctor', 'man')
  const { email, reference } = await patient({ practitioner }).book()
  expect(await readDetailsToRepeat(deps, email, reference)).toMatchObject({ practitioner })
})
