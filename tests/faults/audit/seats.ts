import { SERVICES } from '../set-up'
import { indexBy } from './rows'

const serviceOf = (label) => SERVICES.find((each) => each.label === label)

/** The most of these visits, with their cleaning, that go on at one moment. */
function mostAtOnce(visits) {
  const spans = visits.map(({ time, service }) => {
    const [hours, minutes] = time.split(':').map(Number)
    const [from, length] = [hours * 60 + minutes, serviceOf(service)]
    return { from, until: from + length.minutes + length.cleaningMinutes }
  })
  const during = (minute) => spans.filter(({ from, until }) => from <= minute && minute < until)
  return Math.max(0, ...spans.map(({ from }) => during(from).length))
}

export function auditSeats({ appointments, seats }, { patients, rooms, team }, same) {
  const seated = appointments.filter(({ status }) => status === 'confirmed')
  const owned = seats.filter(({ appointment }) => appointment)
  const seatsOf = indexBy(owned, ({ appointment }) => appointment)
  const place = ({ date, time, minutes, practitioner }) => [date, time, minutes, practitioner]
  same('Appointments', appointments.length, patients.length)
  same('Seats', owned.length, seated.length)
  for (const visit of seated)
    same(`${visit.fullName}’s seat`, seatsOf(visit._id).map(place), [place(visit)])

  const onDay = indexBy(seated, ({ date }) => date)
  for (const date of new Set(seated.map((visit) => visit.date))) {
    same(`Patients with no room on ${date}`, Math.max(0, mostAtOnce(onDay(date)) - rooms), 0)
    const theirs = indexBy(onDay(date), ({ practitioner }) => practitioner)
    const doubled = team.filter(({ id }) => mostAtOnce(theirs(id)) > 1).map(({ name }) => name)
    same(`In two places on ${date}`, doubled, [])
  }

  for (const { fullName, visit, date, time, service, practitioner: wish, status } of patients) {
    same(
      `${fullName}’s appointment`,
      [visit.date, visit.time, visit.service, visit.minutes, visit.status],
      [date, time, service, serviceOf(service).minutes, status ?? visit.status],
    )
    if (visit.status !== 'confirmed') continue
    const taker = team.find(({ id }) => id === visit.practitioner)
    same(
      `${fullName}’s wish kept`,
      !!taker && [undefined, taker.id, taker.sex].includes(wish),
      true,
    )
  }
}
