import { expect } from 'playwright/test'

export const FEE = 29_900
export const SERVICES = [
  { label: 'Short visit', minutes: 20, cleaningMinutes: 0, pricePaise: 50_000 },
  { label: 'Middling visit', minutes: 45, cleaningMinutes: 0, pricePaise: 90_000 },
  { label: 'Long visit', minutes: 75, cleaningMinutes: 15, pricePaise: 150_000 },
]
/** As many as one room holds in the booking window, with some to spare. */
const BOOKINGS_A_ROOM = 900

/** There is one more practitioner than rooms, and patients have wishes, so either can run out. */
export async function setUpClinic(desk, bookings) {
  async function create(path, data) {
    const { status, body } = await desk.post(path, data)
    expect(status, JSON.stringify(body)).toBeLessThan(300)
    return body.doc
  }
  const rooms = Math.max(2, Math.ceil(bookings / BOOKINGS_A_ROOM))
  await create('globals/schedule', { seatsPerSlot: rooms, startEveryMinutes: 15 })
  for (const service of SERVICES) await create('services', { ...service, _status: 'published' })
  const team = []
  for (let number = 0; number <= rooms; number++) {
    const sex = number % 2 ? 'man' : 'woman'
    team.push(await create('practitioners', { name: `Practitioner ${number}`, sex }))
  }
  return { rooms, team }
}
