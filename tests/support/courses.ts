import { expect } from 'vitest'
import { seriesOf } from '@/domain/courses/series'
import { billsOf } from './bills'
import { SLOT } from './clinic'

export const OIL = 'Oil Massage'
export const ASHA = { fullName: 'Asha Rao', phone: '9876500001', email: 'asha@example.com' }

/** Courses over REST. A visit of OIL costs ₹1,000. */
export function coursesOf(clinic) {
  const { staff, all } = clinic
  const bills = billsOf(clinic)
  const book = ({ id }, slots, more = {}) => staff.post('courses/book', { id, slots, ...more })
  return {
    book,
    async sell(visits = 3, rupees = 2500, patientFields = {}) {
      const service = await bills.addService(OIL, 1000, { minutes: 60 })
      const patient = await bills.addPatient(ASHA.fullName, { ...ASHA, ...patientFields })
      const sale = { patient: patient.id, service: service.id, visits, pricePaise: rupees * 100 }
      const { status, body } = await staff.post('courses', sale)
      expect(status, JSON.stringify(body)).toBe(201)
      return { ...body.doc, sale, bill: { id: body.bill } }
    },
    /** Every 3 days from SLOT. Gives the appointments in time order. */
    async bookSeries(course, times) {
      const { status, body } = await book(course, seriesOf(SLOT, 3, times))
      expect(status, JSON.stringify(body)).toBe(200)
      return (await staff.get('appointments?depth=0&sort=date&limit=0')).body.docs
    },
    act: ({ id }, action, more = {}) => staff.post(`courses/${action}`, { id, ...more }),
    /** Each appointment's day of the month and number, in time order. */
    places: async () =>
      (await all('appointments'))
        .sort((a, b) => (a.date + a.time).localeCompare(b.date + b.time))
        .map(({ date, courseVisit, courseVisits }) =>
          courseVisit ? `${date.slice(8)}: ${courseVisit}/${courseVisits}` : `${date.slice(8)}: -`,
        ),
  }
}
