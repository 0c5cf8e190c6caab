// A clinic with something in every collection, and all that its API says of it.
import { createHash } from 'node:crypto'
import { expect } from 'vitest'
import { restClient, signIn, trpcClient } from './clients'
import { FRIDAY, SLOT, SUNDAY, TUESDAY } from './clinic'
import { answerForm, WET_CUPPING } from './health-form'
import { importerAt } from './imports'
import { fileUpload, pictureUpload } from './picture'
import { publishable } from './posts'
import { REPORT } from './private-files'

export const RECEPTIONIST = { email: 'desk@example.com', password: 'front-desk' }

async function saved(call) {
  const { status, body } = await call
  if (status >= 300) throw new Error(JSON.stringify(body))
  return body.doc
}

/** The team, a patient's record, bills, a course and the wait-list. Gives that patient's token. */
async function keepRecords(clinic) {
  const create = (path, data) => saved(clinic.staff.post(`${path}?depth=0`, data))
  const { id: practitioner } = await create('practitioners', {
    ...{ name: 'Test Practitioner', sex: 'woman' },
    leave: [{ from: '2030-02-01', until: '2030-02-03' }],
  })
  await create('practitioners', { name: 'Other Practitioner', sex: 'man' })
  await create('time-blocks', { date: TUESDAY, from: '18:00', until: '19:00', practitioner })

  const person = { fullName: 'Asha Rao', phone: '9876500001', service: WET_CUPPING }
  const { id: appointment, patient } = await create('appointments', {
    ...{ ...person, date: TUESDAY, time: '10:00', practitioner },
    ...{ whatsapp: true, askForFee: 'no-deadline' },
  })
  const [{ token }] = await clinic.all('appointments', { fullName: person.fullName })
  await answerForm(clinic.url, token, { yesTo: /./ })
  await saved(clinic.staff.patch(`patients/${patient}`, { alert: 'On warfarin', age: 41 }))
  const note = await create('visit-notes', { patient, appointment, text: 'First words' })
  await saved(clinic.staff.patch(`visit-notes/${note.id}`, { text: 'نبض', points: ['sacrum'] }))
  await create('patient-files', fileUpload(REPORT, 'Blood test.pdf', { patient }))

  const lines = [{ label: 'Herbal oil', unitPaise: 25050, quantity: 2 }]
  const payments = [{ amountPaise: 20000, method: 'cash' }]
  const wrong = await create('bills', { patient, lines, payments })
  await create('bills/void', { id: wrong.id, reason: 'A wrong line' })
  await create('bills', {
    ...{ patient, lines, replaces: wrong.id },
    ...{ discountPaise: 100, discountReason: 'Rounded' },
  })
  await create('payments/close-day', { day: '2030-01-07', countedPaise: 19000 })
  const sale = { patient, service: 'Cupping Therapy', visits: 3, pricePaise: 250000 }
  const { id } = await create('courses', sale)
  await create('courses/book', { id, slots: [{ date: TUESDAY, time: '15:00' }] })

  await trpcClient(clinic.url).waitlist.join.mutate({ ...person, date: '2030-01-20' })
  await create('redirects', { from: '/old-page', to: '/about' })
  await (
    await importerAt(clinic.url)
  ).apply({ 'register.csv': 'Name,Mobile\nImran Ali,9876500002' })
  return token
}

export async function liveIn(clinic) {
  const { staff, patient } = clinic
  await saved(staff.post('users', { ...RECEPTIONIST, name: 'Test Desk', role: 'admin' }))
  await saved(staff.post('globals/clinic', { name: 'Test Clinic', phone: '098765 43210' }))
  await saved(staff.post('globals/schedule', { seatsPerSlot: 2, feePaise: 35000 }))
  await saved(staff.post('special-days', { date: SUNDAY, closed: true, note: 'Eid' }))
  await saved(
    staff.post('special-days', { date: FRIDAY, hours: [{ opens: '15:00', closes: '17:00' }] }),
  )
  const picture = await saved(staff.post('media', await pictureUpload('green.png')))
  const post = await saved(
    staff.post('posts', publishable('حجامہ and ಕನ್ನಡ', { featuredUpload: picture.id })),
  )
  await saved(staff.patch(`posts/${post.id}?draft=true`, { title: 'A draft', _status: 'draft' }))
  const known = await keepRecords(clinic)
  await saved(staff.post('appointments', { ...SLOT, fullName: 'Walk In', phone: '98765 43210' }))

  const booked = await patient({ fullName: 'مریض Patient', notes: 'Line one\nLine two' }).book()
  const cancelling = patient({ time: '12:00' })
  const { token } = await cancelling.book()
  await cancelling.api.booking.cancel.mutate({ token })
  await patient({ fullName: 'Left Early', time: '13:00' }).close()
  const holding = await patient({ time: '14:00' }).press()
  await cancelling.api.contact.send.mutate({
    ...{ name: 'Test Visitor', email: 'visitor@example.com' },
    ...{ subject: 'Parking', message: 'Is there any?' },
  })
  await clinic.sweep()
  return [booked.token, token, holding.token, known]
}

const LISTS = [
  ...['appointments', 'checkouts', 'seats', 'abandoned-payments', 'contact-submissions', 'outbox'],
  ...['audit-log', 'special-days', 'posts', 'posts/versions', 'media'],
  ...['practitioners', 'time-blocks', 'patients', 'payments', 'bills', 'courses', 'waitlist'],
  ...['services', 'redirects'],
]
const CLINICAL = ['screenings', 'visit-notes', 'visit-notes/versions', 'patient-files']

const hashOf = (bytes) => createHash('sha256').update(bytes).digest('hex')

export async function answersOf({ url }, tokens) {
  const [desk, api] = [await signIn(url, RECEPTIONIST), trpcClient(url)]
  const answers = { tokens, bookings: [], files: {} }
  for (const list of LISTS)
    answers[list] = (await desk.get(`${list}?depth=0&limit=0&sort=id`)).body.docs
  const owner = await signIn(url)
  for (const list of CLINICAL)
    answers[list] = (await owner.get(`${list}?depth=0&limit=0&sort=id`)).body.docs
  for (const { filename } of answers['patient-files'])
    answers.files[filename] = hashOf(await owner.download(`patient-files/file/${filename}`))
  for (const name of ['clinic', 'schedule'])
    answers[name] = (await desk.get(`globals/${name}`)).body
  for (const token of tokens) answers.bookings.push(await api.booking.status.query({ token }))
  answers.week = (await api.availability.window.query()).days.slice(0, 7)
  for (const { filename } of answers.media.flatMap((each) => [
    each,
    ...Object.values(each.sizes),
  ])) {
    answers.files[filename] = hashOf(await restClient(url).download(`media/file/${filename}`))
  }
  // These rows are stored with no id, and Payload makes one up for each answer.
  for (const row of [
    ...answers.checkouts.flatMap(({ orders, payments }) => [...orders, ...payments]),
    ...answers.services.flatMap(({ hours }) => hours?.periods ?? []),
  ])
    delete row.id
  return JSON.parse(JSON.stringify(answers))
}

/** Rebuilt from other fields, so a migration may change them. */
const DERIVED = ['searchKeys', 'searchText']
/** Stored with the place where it was taken, so a migration may encode it again. */
const isLocated = (filename) => filename?.startsWith('with-gps')

/** A later release may add fields, but must keep every row and value. */
export function expectSameAnswers(now, { files, ...then }) {
  // A no-show no longer holds a seat.
  const noShows = then.appointments.flatMap(({ id, status }) => (status === 'no-show' ? id : []))
  const seats = then.seats.filter(({ appointment }) => !noShows.includes(appointment))
  for (const [name, answer] of Object.entries({ ...then, seats })) {
    if (![...LISTS, ...CLINICAL].includes(name)) {
      expect(now[name], name).toMatchObject(answer)
      continue
    }
    expect(now[name], name).toHaveLength(answer.length)
    for (const row of answer) {
      const free = isLocated(row.filename) ? ['filesize', 'sizes', 'updatedAt'] : DERIVED
      const kept = Object.fromEntries(Object.entries(row).filter(([key]) => !free.includes(key)))
      expect(
        now[name].find(({ id }) => id === row.id),
        `${name} ${row.id}`,
      ).toMatchObject(kept)
    }
  }
  for (const [filename, hash] of Object.entries(files))
    expect(now.files[filename], filename).toEqual(isLocated(filename) ? expect.any(String) : hash)
}
