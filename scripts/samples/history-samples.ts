import { ObjectId } from 'mongodb'
import * as z from 'zod/mini'
import { indexByLabel } from '@/domain/catalogue/service'
import { addDays, clinicClock, eachDay, slotStart } from '@/domain/clinic-time'
import type { Appointment } from '@/payload-types'
import { readServices } from '@/server/catalogue/read-services'
import type { Deps } from '@/server/deps'
import { readFreeTimes } from '@/server/desk/diary/read-free-times'
import { createBill } from '@/server/money/bills/create-bill'
import { samplePatient } from './sample-people'

export const WET_CUPPING = 'Wet Cupping (Hijama)'
export const ALERT = 'Sample alert: faints easily, so keep them lying down'
const SERVICES = [WET_CUPPING, 'Unani Consultation', 'Cupping Therapy']
const METHODS = ['upi', 'cash', 'upi', 'card'] as const
const PRICE_IF_UNSET = 60_000
const PATIENTS = 8

const patientOf = (visit: Appointment) => z.string().parse(visit.patient)

/** Issued and paid on the visit's own day. Every seventh is left half paid. */
async function bill(deps: Deps, visit: Appointment, turn: number) {
  const service = indexByLabel(await readServices(deps.db))(visit.service)
  const unitPaise = service?.pricePaise ?? PRICE_IF_UNSET
  const amountPaise = turn % 7 === 6 ? unitPaise / 2 : unitPaise
  await createBill({ ...deps, now: () => slotStart(visit) }, 'system', {
    patient: new ObjectId(patientOf(visit)),
    appointment: new ObjectId(visit.id),
    lines: [{ service: visit.service, quantity: 1, unitPaise }],
    payments: [{ amountPaise, method: METHODS[turn % METHODS.length] ?? 'cash' }],
  })
}

async function addRecord({ payload }: Deps, visit: Appointment) {
  const patient = patientOf(visit)
  await payload.update({
    collection: 'patients',
    id: patient,
    data: { alert: ALERT },
  })
  await payload.create({
    collection: 'visit-notes',
    data: {
      ...{ patient, appointment: visit.id, bloodPressure: '120/80' },
      complaint: 'Sample: stiff neck and shoulders for a month',
      treatment: 'Sample: three cups on the upper back',
      advice: 'Sample: keep the skin dry for a day',
      points: ['base-of-neck', 'left-shoulder-blade', 'right-shoulder-blade'],
    },
  })
}

/** The last ten days, for the reports and the patients' pages. Patient 1 has an alert and a note. */
export async function addHistorySamples(deps: Deps, team: string[]) {
  const today = clinicClock(deps.now()).date
  let turn = 0
  for (const date of eachDay(addDays(today, -10), addDays(today, -1))) {
    const { slots } = await readFreeTimes(deps, { date })
    for (const { time } of slots.filter(({ open }, index) => open && [1, 7].includes(index))) {
      const came = turn !== 4
      const visit = await deps.payload.create({
        collection: 'appointments',
        depth: 0,
        data: {
          ...{ ...samplePatient(1 + (turn % PATIENTS)), date, time, alertSeen: ALERT },
          service: SERVICES[turn % SERVICES.length] ?? WET_CUPPING,
          practitioner: team[turn % team.length],
          status: came ? 'completed' : 'no-show',
        },
      })
      if (came) await bill(deps, visit, turn)
      if (turn++ === 0) await addRecord(deps, visit)
    }
  }
}
