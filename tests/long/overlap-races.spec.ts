import { startNextServer } from '@scripts/local/next-server'
import { stop } from '@scripts/local/run'
import { toMinutes } from '@/domain/schedule/spans'
import { dice } from '../faults/dice'
import { expect, test, useNewClinic } from '../support/browser'
import { bookingForm, signIn, trpcClient } from '../support/clients'
import { freePort } from '../support/free-port'

// Each lasts 75 minutes, so any two of these overlap.
const STARTS = ['10:00', '10:15', '10:30', '10:45', '11:00']
const ELSEWHERE = ['13:00', '14:30', '16:00', '17:30']
const service = 'Wet Cupping (Hijama)'

useNewClinic()

test('overlapping visits race through every door of two instances, and never share a room or a practitioner', async ({
  site,
}) => {
  const port = await freePort()
  const second = await startNextServer({ env: site.env, port, onOutput: () => undefined })
  try {
    const urls = [site.url, `http://localhost:${port}`]
    const desks = [site.staff, await signIn(urls[1])]
    const roll = dice('overlaps')
    let people = 0
    const person = () => ({ fullName: `Patient ${++people}`, phone: '9876543210', service })
    const pay = ({ orderId }) =>
      site.gateway.signed(site.gateway.books.attempt(orderId, 'captured'))
    const atDesk = async (details) =>
      (await site.staff.post('appointments', { ...person(), ...details })).body.doc.id
    const accepted = ({ status, body }) =>
      expect([200, 201, 409], JSON.stringify(body)).toContain(status)
    const unlessTaken = (error) => expect(error.data?.code, error.message).toBe('CONFLICT')

    /** Each readies a rival, and gives the call with which it goes for its time. */
    const doors = {
      async hold(slot, { practitioner }) {
        const form = bookingForm({ ...person(), ...slot, practitioner })
        return async (api) => api.booking.confirm.mutate(pay(await api.booking.start.mutate(form)))
      },
      async latePayment(slot, { practitioner }) {
        const order = await trpcClient(site.url).booking.start.mutate(
          bookingForm({ ...person(), ...slot, practitioner }),
        )
        await site.staff.post('seats/release', { date: slot.date })
        return (api) => api.booking.confirm.mutate(pay(order))
      },
      async patientMove(slot, { practitioner, time }) {
        const { token } = await site.bookOnline({ ...person(), ...slot, time, practitioner })
        return (api) => api.booking.reschedule.mutate({ token, ...slot })
      },
      async restore(slot, { practitioner: askedFor }) {
        const id = await atDesk({ ...slot, askedFor, status: 'cancelled' })
        return async (_api, desk) =>
          accepted(await desk.patch(`appointments/${id}`, { status: 'confirmed' }))
      },
      async deskMove(slot, { practitioner: askedFor, time }) {
        const id = await atDesk({ ...slot, askedFor, time })
        return async (_api, desk) =>
          accepted(await desk.patch(`appointments/${id}`, { ...slot, practitioner: null }))
      },
      async walkIn(slot, { practitioner: askedFor }) {
        return async (_api, desk) =>
          accepted(await desk.post('appointments', { ...person(), ...slot, askedFor }))
      },
    }

    async function race(settings, practitioner) {
      // Saving on an instance makes it read the settings afresh.
      for (const desk of desks)
        await desk.post('globals/schedule', { startEveryMinutes: 15, ...settings })
      const [date, elsewhere, rivals] = [await site.freeDay(), [...ELSEWHERE], []]
      for (const [name, ready] of [...Object.entries(doors), ...Object.entries(doors)]) {
        const time = name.endsWith('Move') ? elsewhere.pop() : undefined
        rivals.push({
          go: await ready({ date, time: roll.pick(STARTS) }, { practitioner, time }),
          on: roll.below(2),
        })
      }
      await Promise.all(
        rivals.map(({ go, on }) => go(trpcClient(urls[on]), desks[on]).catch(unlessTaken)),
      )

      const inTheRace = { date, time: { $in: STARTS } }
      const winners = await site.all('appointments', { ...inTheRace, status: 'confirmed' })
      const placeOf = ({ time, minutes, practitioner }) =>
        `${toMinutes(time)} ${minutes} ${practitioner}`
      expect((await site.all('seats', inTheRace)).map(placeOf).sort()).toEqual(
        winners.map(placeOf).sort(),
      )
      return winners.map((each) => String(each.practitioner)).sort()
    }

    expect(await race({ seatsPerSlot: 1 })).toHaveLength(1)
    expect(await race({ seatsPerSlot: 2 })).toHaveLength(2)
    const team = []
    for (const sex of ['woman', 'man', 'man'])
      team.push(
        (await site.staff.post('practitioners', { name: `Practitioner ${team.length}`, sex })).body
          .doc.id,
      )
    expect(await race({ seatsPerSlot: 9 }, 'woman')).toEqual([team[0]])
    expect(await race({ seatsPerSlot: 9 })).toEqual(team.toSorted())
    expect(new Set(await race({ seatsPerSlot: 2 })).size).toBe(2)
  } finally {
    await stop(second)
  }
})
