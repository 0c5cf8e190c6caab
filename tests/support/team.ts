import { expect } from 'vitest'
import { trpcClient } from './clients'
import { SLOT } from './clinic'

/** Short ways to set up and question a clinic that has practitioners. */
export function teamOf({ staff, url, all }) {
  const { availability } = trpcClient(url)
  const saved = ({ status, body }) => {
    expect(status, JSON.stringify(body)).toBeLessThan(300)
    return body.doc ?? body.result
  }
  let patients = 0
  const visit = (more) => ({
    ...SLOT,
    fullName: `Patient ${'x'.repeat(++patients)}`,
    phone: '9876543210',
    ...more,
  })
  return {
    saved,
    set: async (settings) => saved(await staff.post('globals/schedule', settings)),
    hire: async (name, sex, more = {}) =>
      saved(await staff.post('practitioners', { name, sex, ...more })).id,
    addService: async (label, minutes, more = {}) =>
      saved(
        await staff.post('services', {
          label,
          minutes,
          pricePaise: 100000,
          _status: 'published',
          ...more,
        }),
      ).id,
    tryWalkIn: (more = {}) => staff.post('appointments', visit(more)),
    walkIn: async (more = {}) => saved(await staff.post('appointments', visit(more))),
    change: ({ id, _id }, data) => staff.patch(`appointments/${id ?? _id}`, data),
    openTimes: async (asked = {}) =>
      (await availability.day.query({ date: SLOT.date, ...asked })).slots.flatMap(
        ({ time, open }) => (open ? time : []),
      ),
    practitionerOf: async ({ token }) =>
      (await all('appointments', { token }))[0].practitioner?.toHexString() ?? null,
  }
}
