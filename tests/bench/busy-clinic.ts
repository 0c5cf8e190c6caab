import { ObjectId } from 'mongodb'
import { addDays, clinicClock } from '@/domain/clinic-time'
import { toTime } from '@/domain/schedule/spans'
import { trpcClient } from '../support/clients'
import { manyAppointments } from '../support/many-appointments'
import { document, paragraph, publishable, text } from '../support/posts'

const TOPICS = [
  'cupping',
  'sleep',
  'diet',
  'massage',
  'the seasons',
  'back pain',
  'walking',
  'rest',
]
const sentence = (number) =>
  `Point ${number * 7919} is about ${TOPICS[number % 8]}, and what a patient may ask on day ${number} of a course about ${TOPICS[(number * 3) % 7]}. `
/** About 800 words. */
const BODY = document(
  ...Array.from({ length: 12 }, (_, index) =>
    paragraph(text([0, 1, 2].map((part) => sentence(index * 3 + part)).join(''))),
  ),
)

export const POST = '/blog/post-0'

export async function addPosts({ staff, db }, count) {
  await staff.post('posts', publishable('Post 0', { content: BODY, category: 'health' }))
  const first = await db.collection('posts').findOne({ slug: 'post-0' })
  await db.collection('posts').insertMany(
    Array.from({ length: count - 1 }, (_, index) => ({
      ...first,
      _id: new ObjectId(),
      title: `Post ${index + 1}`,
      slug: `post-${index + 1}`,
      publishedSlugs: [`post-${index + 1}`],
      publishedDate: new Date(Date.UTC(2020, 0, 1, index)),
    })),
  )
}

/** Gives each appointment its seat and a paid checkout, as a real one has. */
async function insert(db, appointments) {
  const rows = appointments.map((each) => ({ ...each, _id: new ObjectId() }))
  await db.collection('appointments').insertMany(rows)
  await db.collection('seats').insertMany(
    rows.map(({ _id, date, time, minutes, practitioner }, number) => ({
      ...{ appointment: _id, date, time, minutes, practitioner, number },
    })),
  )
  await db.collection('checkouts').insertMany(
    rows.map(({ _id, token }) => ({
      ...{ appointment: _id, token, sessionId: token, orders: [{ orderId: `order_${token}` }] },
      payments: [{ paymentId: `pay_${token}`, amount: 29900, state: 'booked' }],
    })),
  )
}

export const addHistory = ({ db }, from, to) =>
  insert(db, manyAppointments(addDays(clinicClock(new Date()).date, -1), from, to))

const VISITS = [
  { service: 'Cupping Therapy', minutes: 60 },
  { service: 'Wet Cupping (Hijama)', minutes: 75 },
  { service: 'Steam Bath Therapy', minutes: 45 },
]
const [OPENS, CLOSES] = [9 * 60, 20 * 60]

/**
 * Six practitioners and rooms, with 15-minute starts, and four fifths of their time booked throughout
 * the window. Gives the free hours, two for each practitioner and day.
 */
export async function fillWindow({ db, url, staff }) {
  await staff.post('globals/schedule', { seatsPerSlot: 6, startEveryMinutes: 15 })
  const team = []
  for (let number = 0; number < 6; number++) {
    const sex = number % 2 ? 'man' : 'woman'
    team.push(
      (await staff.post('practitioners', { name: `Practitioner ${number}`, sex })).body.doc.id,
    )
  }
  const { days } = await trpcClient(url).availability.window.query()
  const [visits, free] = [[], []]
  for (const { date } of days.filter(({ closed }) => !closed))
    for (const [number, id] of team.entries()) {
      // Nine visits fill 9 of the 11 hours, and the two free ones fall differently for each.
      for (let [start, turn] = [OPENS, 0]; start < CLOSES; turn++) {
        const slot = { date, time: toTime(start) }
        const visit = turn % 6 === number % 5 ? null : VISITS[visits.length % 3]
        if (visit) visits.push({ ...slot, ...visit, practitioner: new ObjectId(id) })
        else free.push({ ...slot, practitioner: id })
        start += visit?.minutes ?? 60
      }
    }
  const people = manyAppointments('2000-01-01', 200_000, 200_000 + visits.length)
  await insert(
    db,
    people.map((person, index) => ({
      ...person,
      ...visits[index],
      status: 'confirmed',
      source: 'online',
    })),
  )
  return free
}
