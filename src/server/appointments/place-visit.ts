import type { ClientSession } from 'mongodb'
import { ownsSeat } from '@/domain/appointments/appointment'
import { describeOverbooking, slotEnd } from '@/domain/appointments/visit-state'
import { refusals } from '@/domain/refusals'
import { conflictsOf } from '@/domain/schedule/conflicts'
import type { Objection, Obstacle } from '@/domain/schedule/fit'
import type { Terms } from '@/domain/schedule/place'
import { suits } from '@/domain/schedule/preference'
import type { StoredAppointment } from '@/server/db/documents'
import type { Deps } from '@/server/deps'
import { needOfVisit, readDiary, seatedAs, type Diary } from '@/server/schedule/diary'
import { takeSeat } from '@/server/schedule/take-seat'
import { changesService, copyTerms } from './copy-terms'
import { seatFromHold } from './seat-from-hold'

/** What staff have to say outright. */
export interface Permissions {
  /** Books the time although it is full or closed. */
  overbook?: boolean | null
  /** Moves the visit to a time that has passed. */
  backdate?: boolean | null
  /** The length stands although the service changes. */
  keepLength?: boolean
}

const NEWLY_PLACED = {
  closedByClinic: false,
  overbooked: false,
  outsideHours: false,
  nearestSlot: null,
  duringClosure: false,
  overridden: [],
}

const idOf = (visit: StoredAppointment | null) => visit?.practitioner?.toHexString()

/** Which of the things that a seat depends on have changed. */
function compare(diary: Diary, before: StoredAppointment | null, visit: StoredAppointment) {
  const [was, is] = [needOfVisit(diary, before ?? visit), needOfVisit(diary, visit)]
  const timetableOf = (label?: string) => diary.serviceOf(label)?.timetable ?? null
  const growth = is.minutes + is.cleaningMinutes - was.minutes - was.cleaningMinutes
  return {
    moved: visit.date !== before?.date || visit.time !== before.time,
    longer: growth > 0 || is.minutes > was.minutes,
    resized: growth !== 0 || is.minutes !== was.minutes,
    otherHours: timetableOf(before?.service) !== timetableOf(visit.service),
    otherService: changesService(diary, before, visit),
    otherPreference: was.preference !== is.preference,
    reassigned: idOf(before) !== idOf(visit),
  }
}

type Changes = ReturnType<typeof compare>

function requireOpen(diary: Diary, visit: StoredAppointment, { moved }: Changes) {
  const { times, isOpenAt } = diary.planFor(visit)
  if (moved ? times.includes(visit.time) : isOpenAt(visit.time)) return
  const opens = diary.plan(visit.date, visit.service, 1).times.length > 0
  throw opens ? refusals.outsideHours(visit) : refusals.dayClosed(visit)
}

/** Only a visit of an hour may run past closing time. One that is shortened there is no closure. */
function keptOpen(diary: Diary, before: StoredAppointment, visit: StoredAppointment) {
  const plan = diary.planFor(visit)
  const wasOpen = diary.planFor(before).isOpenAt(before.time)
  return wasOpen && !plan.isOpenAt(visit.time) && describeOverbooking(visit, plan)
}

/** The appointment's practitioner binds, unless this change has itself ruled them out. */
function chosenFor(diary: Diary, visit: StoredAppointment, changes: Changes) {
  const chosen = diary.practitioners.find(({ id }) => id === idOf(visit))
  if (changes.reassigned && idOf(visit) && !chosen) throw refusals.unknownPractitioner()
  if (changes.reassigned || !chosen) return chosen
  const ruledOut =
    (changes.moved && chosen.retired) ||
    (changes.otherPreference && !suits(chosen, needOfVisit(diary, visit).preference))
  return ruledOut ? undefined : chosen
}

function refusalFor(reason: Obstacle | Objection, visit: StoredAppointment, name = '') {
  return {
    full: () => refusals.slotFull(visit),
    blocked: () => refusals.timeBlocked(visit),
    nobody: () => refusals.nobodyFree(visit),
    away: () => refusals.practitionerAway(name, visit),
    busy: () => refusals.practitionerBusy(name, visit),
    'not-offered': () => refusals.notTheirService(name, visit.service),
    'not-asked-for': () => refusals.notAskedFor(name),
  }[reason]()
}

/** Makes the seats follow a change, or refuses it. Gives the appointment as it could be placed. */
export async function placeVisit(
  deps: Deps,
  session: ClientSession,
  before: StoredAppointment | null,
  wanted: StoredAppointment,
  { overbook, backdate, keepLength }: Permissions,
): Promise<StoredAppointment> {
  const [diary, now] = [await readDiary(deps.db, wanted.date), deps.now()]
  const visit = copyTerms(diary, before, wanted, { keepLength, now })
  const { _id: appointment, date, time, checkout } = visit
  if (!before && checkout) return seatFromHold(deps, session, diary, { ...visit, checkout })

  const changes = compare(diary, before, visit)
  const { moved, longer, otherHours, otherService, otherPreference, reassigned } = changes
  const isOver = slotEnd(visit) <= now
  if (before && moved && isOver && !backdate) throw refusals.timePassed(visit)

  const [had, needs] = [!!before && ownsSeat(before.status), ownsSeat(visit.status)]
  if (had && needs && !overbook && !Object.values(changes).some(Boolean)) return visit
  if (had) await deps.db.seats.deleteOne({ appointment }, { session })
  if (!needs) return moved ? { ...visit, ...NEWLY_PLACED } : visit

  const stays = had && !moved
  // A patient who was marked a no-show and then came takes up the visit as it was agreed.
  const resumed = !moved && before?.status === 'no-show'
  const isNew = !stays && !resumed
  const outgrowsHours = otherHours || (longer && !visit.outsideHours)
  if (!overbook && (isNew || (outgrowsHours && !isOver))) requireOpen(diary, visit, changes)

  const chosen = chosenFor(diary, visit, changes)
  const asksNothingNew = !isNew && !longer && !otherService && !reassigned && !otherPreference
  const terms: Terms = {
    chosen: chosen?.id,
    preferred: moved ? idOf(before) : undefined,
    hasRoom: !!overbook || (stays && !longer) || (resumed && !!visit.overbooked),
    insist: !!overbook || asksNothingNew || (!isNew && isOver),
    mayBeUnassigned: !!overbook || (!isNew && !longer && !idOf(before)),
    // Who was free then says nothing of who gave it.
    staysUnassigned: !!before && !moved && isOver && !idOf(before),
  }
  const seat = { date, time, need: needOfVisit(diary, visit), holder: { appointment } }
  const taken = await takeSeat(deps, session, diary, seat, terms)
  if ('refused' in taken) throw refusalFor(taken.refused, visit, chosen?.name)

  const placed = { ...visit, ...taken, ...((isNew || overbook) && NEWLY_PLACED) }
  if (!overbook)
    return {
      ...placed,
      ...(reassigned && { overridden: [] }),
      ...(before && !isNew && keptOpen(diary, before, visit)),
    }
  return {
    ...placed,
    ...describeOverbooking(visit, diary.planFor(visit)),
    overbooked: true,
    overridden: conflictsOf({ ...diary, date }, seatedAs(diary, placed)),
  }
}
