// A clinic with something in every collection, and all that its API says of it.
import { createHash } from 'node:crypto'
import { expect } from 'vitest'
import { restClient, signIn, trpcClient } from './clients'
import { FRIDAY, SLOT, SUNDAY } from './clinic'
import { pictureUpload } from './picture'
import { publishable } from './posts'

export const RECEPTIONIST = { email: 'desk@example.com', password: 'front-desk' }

export async function liveIn(clinic) {
  const { staff, patient } = clinic
  const saved = async (call) => {
    const { status, body } = await call
    if (status >= 300) throw new Error(JSON.stringify(body))
    return body.doc
  }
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
  return [booked.token, token, holding.token]
}

const LISTS = [
  ...['appointments', 'checkouts', 'seats', 'abandoned-payments', 'contact-submissions', 'outbox'],
  ...['audit-log', 'special-days', 'posts', 'posts/versions', 'media'],
]

export async function answersOf({ url }, tokens) {
  const [desk, api] = [await signIn(url, RECEPTIONIST), trpcClient(url)]
  const answers = { tokens, bookings: [], files: {} }
  for (const list of LISTS)
    answers[list] = (await desk.get(`${list}?depth=0&limit=0&sort=id`)).body.docs
  for (const name of ['clinic', 'schedule'])
    answers[name] = (await desk.get(`globals/${name}`)).body
  for (const token of tokens) answers.bookings.push(await api.booking.status.query({ token }))
  answers.week = (await api.availability.window.query()).days.slice(0, 7)
  for (const { filename } of answers.media.flatMap((each) => [
    each,
    ...Object.values(each.sizes),
  ])) {
    const bytes = await restClient(url).download(`media/file/${filename}`)
    answers.files[filename] = createHash('sha256').update(bytes).digest('hex')
  }
  // These rows are stored with no id, and Payload makes one up for each answer.
  for (const row of answers.checkouts.flatMap(({ orders, payments }) => [...orders, ...payments]))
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
    if (!LISTS.includes(name)) {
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
