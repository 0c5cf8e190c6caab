import { Link } from '@payloadcms/ui'
import { ActionButton } from '@/admin/action-button'
import { Group } from '@/admin/desk/attention-parts'
import { describeTimes } from '@/content/waitlist'
import { isOfferedAtDesk } from '@/domain/catalogue/service'
import type { ClinicView } from '@/domain/clinic'
import {
  addDays,
  clinicClock,
  eachDay,
  formatDay,
  formatShortDay,
  formatTime,
} from '@/domain/clinic-time'
import { consentWording } from '@/domain/messages/consent'
import { describePreference } from '@/domain/schedule/preference'
import { sunnahDayOf } from '@/domain/schedule/sunnah-days'
import { AT_A_TIME, ROUND_MINUTES } from '@/domain/waitlist/offers'
import { readServices } from '@/server/catalogue/read-services'
import type { Deps } from '@/server/deps'
import { formatPhone } from '@/server/phone'
import { usesWhatsApp } from '@/server/settings'
import { readWaitlist, type WaitingPerson } from '@/server/waitlist/read-waitlist'
import { AddToWaitlist } from './add-to-waitlist'

interface DayProps {
  deps: Deps
  clinic: ClinicView
  date: string
}

function moment(at: Date) {
  const { date, time } = clinicClock(at)
  return `${formatShortDay(date)}, ${formatTime(time)}`
}

function Row({ person, date, clinic }: { person: WaitingPerson } & Omit<DayProps, 'deps'>) {
  const { fullName, phone, email, service, askedFor = null, dates, free, offeredAt } = person
  const id = person._id.toHexString()
  const otherDays = dates.filter((each) => each !== date).map(formatShortDay)
  const wish = [
    service,
    describePreference(askedFor, clinic.practitioners),
    otherDays.length > 0 && `or on ${otherDays.join(', ')}`,
  ]
  const facts = [
    formatPhone(phone),
    !email && 'No e-mail',
    `Joined ${formatShortDay(clinicClock(person.createdAt).date)}`,
    offeredAt && `Offer issued ${moment(offeredAt)}`,
  ]
  return (
    <article
      className="desk-row"
      data-status={free.length > 0 ? 'confirmed' : undefined}
      aria-label={fullName}
    >
      <div>
        <p className="desk-row__name">
          <bdi>{fullName}</bdi>
        </p>
        <p>{wish.filter(Boolean).join(' · ')}</p>
        {free.length > 0 && (
          <p>
            <strong>Free now: {describeTimes(free)}.</strong>
            {person.needsCall && ' It cannot be booked online, so no offer goes. Call them.'}
          </p>
        )}
        <p className="quiet">{facts.filter(Boolean).join(' · ')}</p>
      </div>
      <div className="actions">
        <a href={`tel:${phone}`}>Call</a>
        <Link
          href={`/admin/collections/appointments/create?date=${date}&waiting=${id}`}
          prefetch={false}
          className={free.length > 0 ? 'main' : undefined}
        >
          Book
        </Link>
        <ActionButton
          className="danger"
          calls={[{ method: 'DELETE', path: `waitlist/${id}` }]}
          ask={`Take ${fullName} off the wait-list${otherDays.length > 0 ? ', for all their days' : ''}?`}
          done="Taken off the wait-list"
        >
          Remove
        </ActionButton>
      </div>
    </article>
  )
}

export async function Waitlist({ deps, clinic, date }: DayProps) {
  const [days, services] = await Promise.all([readWaitlist(deps), readServices(deps.db)])
  const today = clinicClock(deps.now()).date
  const offered = services.filter(isOfferedAtDesk)
  const sunnahDates = offered.some(({ sunnahDays }) => sunnahDays)
    ? eachDay(today, addDays(today, 31)).filter((day) => sunnahDayOf(day, clinic.hijriAdjustment))
    : []
  return (
    <>
      <div className="desk-bar">
        <h2>Wait-list</h2>
        <AddToWaitlist
          date={date < today ? today : date}
          today={today}
          sunnahDates={sunnahDates.slice(0, 3)}
          services={offered.map(({ label }) => label)}
          team={clinic.practitioners.map(({ id, name }) => ({ id, name }))}
          offersWoman={clinic.hasWomanPractitioner}
          consent={usesWhatsApp(deps.settings) ? consentWording(clinic.name) : null}
        />
      </div>
      <p className="quiet waitlist-rule">
        {days.length > 0
          ? `In order of joining. A time that frees is offered to ${AT_A_TIME} people, and to ${AT_A_TIME} more every ${ROUND_MINUTES} minutes, but not at night.`
          : 'Nobody is waiting.'}
      </p>
      {days.map((day) => (
        <Group
          key={day.date}
          title={formatDay(day.date)}
          rows={day.queue.map((person) => (
            <Row key={person._id.toHexString()} {...{ person, clinic }} date={day.date} />
          ))}
        />
      ))}
    </>
  )
}
