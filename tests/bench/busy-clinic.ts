import { ObjectId } from 'mongodb'
import { addDays, clinicClock } from '@/domain/clinic-time'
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
  await db
    .collection('seats')
    .insertMany(rows.map(({ _id, date, time }) => ({ appointment: _id, date, time, number: 1 })))
  await db.collection('checkouts').insertMany(
    rows.map(({ _id, token }) => ({
      ...{ appointment: _id, token, sessionId: token, orders: [{ orderId: `order_${token}` }] },
      payments: [{ paymentId: `pay_${token}`, amount: 29900, state: 'booked' }],
    })),
  )
}

export const addHistory = ({ db }, from, to) =>
  insert(db, manyAppointments(addDays(clinicClock(new Date()).date, -1), from, to))

/** Books every slot of the window once, and gives the slots. */
export async function fillWindow({ db, url }) {
  const api = trpcClient(url)
  const slots = []
  for (const { date } of (await api.availability.window.query()).days)
    for (const { time } of (await api.availability.day.query({ date })).slots)
      slots.push({ date, time })
  const people = manyAppointments('2000-01-01', 200_000, 200_000 + slots.length)
  await insert(
    db,
    people.map((person, index) => ({ ...person, ...slots[index], status: 'confirmed' })),
  )
  return slots
}
