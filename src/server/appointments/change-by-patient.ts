import type { ClientSession } from 'mongodb'
import { refusals } from '@/domain/refusals'
import { freeChangeHoursOf, patientMayChange } from '@/domain/appointments/refund-rule'
import { minutesOf } from '@/domain/appointments/visit-state'
import type { Slot } from '@/domain/schedule/timetable'
import type { StoredAppointment } from '@/server/db/documents'
import { inTransaction } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import { giveBack, spend } from '@/server/limits'
import { readVisitState } from '@/server/schedule/read-schedule'
import { offeringNearest, requireOfferedSlot } from '@/server/schedule/refuse-slot'
import { applyChange } from './apply-change'
import { hasSeatAlready } from './has-seat-already'

export async function appointmentOf({ db }: Deps, token: string, session?: ClientSession) {
  const appointment = await db.appointments.findOne({ token }, { session })
  if (!appointment) throw refusals.bookingNotFound()
  return appointment
}

async function requireChangeable(deps: Deps, appointment: StoredAppointment) {
  const state = await readVisitState(deps, appointment)
  if (patientMayChange(appointment, state, deps.now())) return
  throw state === 'upcoming'
    ? refusals.pastDeadline(freeChangeHoursOf(appointment))
    : refusals.unchangeable()
}

/** Safe to repeat. */
export async function cancelByPatient(deps: Deps, token: string) {
  await inTransaction(deps.db, async (session) => {
    const appointment = await appointmentOf(deps, token, session)
    if (appointment.status === 'cancelled') return
    await requireChangeable(deps, appointment)
    await applyChange(deps, session, {
      actor: 'patient',
      before: appointment,
      after: { ...appointment, status: 'cancelled' },
      feeChoice: 'refund',
    })
  })
  return { status: 'cancelled' } as const
}

/** Safe to repeat. The old seat is given up in the transaction that takes the new one, so a refusal keeps it. */
export async function moveByPatient(deps: Deps, { token, date, time }: Slot & { token: string }) {
  const isThere = (appointment: StoredAppointment) =>
    appointment.status === 'confirmed' && appointment.date === date && appointment.time === time
  const current = await appointmentOf(deps, token)
  if (!isThere(current)) {
    const wanted = { date, time, service: current.service, token }
    await requireChangeable(deps, current)
    await requireOfferedSlot(deps, wanted, minutesOf(current))
    // Each move sends a mail, to an address that nobody has verified.
    await spend(deps.db, 'move', current.reference)
    await inTransaction(deps.db, async (session) => {
      const appointment = await appointmentOf(deps, token, session)
      if (isThere(appointment)) return
      await requireChangeable(deps, appointment)
      if (await hasSeatAlready(deps, session, { ...appointment, date, time }))
        throw refusals.slotTaken()
      await applyChange(deps, session, {
        actor: 'patient',
        before: appointment,
        // It keeps its practitioner if they are free, and else takes another who suits.
        after: { ...appointment, status: 'confirmed', date, time, practitioner: null },
      })
    }).catch(async (error: unknown) => {
      await giveBack(deps.db, 'move', current.reference)
      return offeringNearest(deps, wanted)(error)
    })
  }
  return { status: 'confirmed' } as const
}
