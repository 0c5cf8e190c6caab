import { isOfferedAtDesk, type Service } from '@/domain/catalogue/service'
import { obstacleTo, pencilledLoad, type Seated } from '@/domain/schedule/fit'
import { dayOf, type Diary } from '@/server/schedule/diary'

/** Where no visit of a minute fits, no service does. */
const BRIEFEST = { minutes: 1, cleaningMinutes: 0, id: null }

/** What the desk can still book on a day: with one practitioner or, given null, with anyone. */
export function openingsOn(diary: Diary, date: string, seats: Seated[]) {
  const load = pencilledLoad(dayOf(diary, date, diary.plan(date).seatsPerSlot, seats))
  const services = diary.services.filter(isOfferedAtDesk)

  // Most services share their hours and length with another.
  const plans = new Map<string | number, string[]>()
  function timesOf({ id, label, minutes, timetable }: Service) {
    const key = timetable ? id : minutes
    const times = plans.get(key) ?? diary.plan(date, label).times
    plans.set(key, times)
    return times
  }
  const times = [...new Set(services.flatMap(timesOf))].sort()

  const hasRoom = (service: Service | typeof BRIEFEST, time: string, preference: string | null) => {
    const { id: serviceId, minutes, cleaningMinutes } = service
    return !obstacleTo(load, time, { minutes, cleaningMinutes, serviceId, preference })
  }
  const fitsAt = (time: string, practitioner: string | null) => (service: Service) =>
    timesOf(service).includes(time) && hasRoom(service, time, practitioner)

  return {
    servicesAt: (time: string, practitioner: string | null) =>
      services.filter(fitsAt(time, practitioner)),
    /** The starts at which some service fits. */
    startsOf: (practitioner: string | null) =>
      times.filter(
        (time) =>
          hasRoom(BRIEFEST, time, practitioner) && services.some(fitsAt(time, practitioner)),
      ),
  }
}
