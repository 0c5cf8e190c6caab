import { Link } from '@payloadcms/ui'
import { ActionButton } from '@/admin/action-button'
import { Group } from '@/admin/desk/attention-parts'
import { describeTimes } from '@/content/waitlist'
import { isOfferedAtDesk } from '@/domain/catalogue/service'
import type { ClinicView } from '@/domain/clinic'
import { clinicClock, formatDay, formatShortDay, formatTime } from '@/domain/clinic-time'
import { consentWording } from '@/domain/messages/consent'
import { describePreference } from '@/domain/schedule/preference'
import { AT_A_TIME, ROUND_MINUTES } from '@/domain/waitlist/offers'
import { readServices } from '@/server/catalogue/read-services'
import type { Deps } from '@/server/deps'
import { formatPhone } from '@/server/phone'
import { usesWhatsApp } from '@/server/settings'
import { readSunnahDates } from '@/server/waitlist/read-sunnah-dates'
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

const WHY_TO_CALL = {
  'not-online': 'It cannot be booked online, so no offer goes. Call them.',
  'enough-offers': 'They have had as many offers as we send, so none goes now. Call them.',
}

function OfferLine({ offer }: Pick<WaitingPerson, 'offer'>) {
  if (offer?.progress === 'for-the-desk')
    return (
      <p>
        Their offer is for you to send, under{' '}
        <Link href="/admin?view=calls" prefetch={false}>
          To call
        </Link>
        .
      </p>
    )
  if (offer?.progress === 'unsent') return <p>Their offer has not gone out.</p>
  return offer?.progress && <p className="quiet">Offered a time on {moment(offer.at)}</p>
}

function Row({ person, date, clinic }: { person: WaitingPerson } & Omit<DayProps, 'deps'>) {
  const { fullName, phone, email, service, askedFor = null, dates, free, toCall } = person
  const id = person._id.toHexString()
  const otherDays = dates.filter((each) => each !== date).map(formatShortDay)
  const wish = [
    service,
    askedFor && (describePreference(askedFor, clinic.practitioners) ?? 'Someone who has retired'),
    otherDays.length > 0 && `or on ${otherDays.join(', ')}`,
  ]
  const facts = [
    formatPhone(phone),
    !email && 'No e-mail',
    `Joined ${formatShortDay(clinicClock(person.createdAt).date)}`,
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
            {toCall && ` ${WHY_TO_CALL[toCall]}`}
          </p>
        )}
        {person.closed && <p className="mistake">Closed that day for this service.</p>}
        {person.unstaffed && <p className="mistake">Nobody who could see them works that day.</p>}
        <OfferLine offer={person.offer} />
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
  const [days, services, sunnahDates] = await Promise.all([
    readWaitlist(deps),
    readServices(deps.db),
    readSunnahDates(deps, clinic.hijriAdjustment),
  ])
  const today = clinicClock(deps.now()).date
  const offered = services.filter(isOfferedAtDesk)
  return (
    <>
      <div className="desk-bar">
        <h2>Wait-list</h2>
        <AddToWaitlist
          date={date < today ? today : date}
          today={today}
          sunnahDates={sunnahDates}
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
        <div key={day.date} id={`day-${day.date}`}>
          <Group
            title={formatDay(day.date)}
            rows={day.queue.map((person) => (
              <Row key={person._id.toHexString()} {...{ person, clinic }} date={day.date} />
            ))}
          />
        </div>
      ))}
    </>
  )
}
