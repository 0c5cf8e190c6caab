import { Link } from '@payloadcms/ui'
import { ActionButton } from '@/admin/action-button'
import { Group } from '@/admin/desk/attention-parts'
import { describeTimes } from '@/content/waitlist'
import { isOfferedAtDesk } from '@/domain/catalogue/service'
import type { ClinicView } from '@/domain/clinic'
import { clinicClock, formatDay, formatShortDay, formatSlot } from '@/domain/clinic-time'
import { consentWording } from '@/domain/messages/consent'
import { describePreference } from '@/domain/schedule/preference'
import { AT_A_TIME, ROUND_MINUTES } from '@/domain/waitlist/offers'
import { readServices } from '@/server/catalogue/read-services'
import type { Deps } from '@/server/deps'
import { formatPhone } from '@/server/phone'
import { usesWhatsApp } from '@/server/settings'
import { countWaitingFor, readWaitlist, type WaitingPerson } from '@/server/waitlist/read-waitlist'
import { AddToWaitlist } from './add-to-waitlist'

interface DayProps {
  deps: Deps
  clinic: ClinicView
  date: string
}

function Row({ person, date, clinic }: { person: WaitingPerson } & Omit<DayProps, 'deps'>) {
  const { fullName, phone, service, askedFor = null, dates, free, offeredAt } = person
  const id = person._id.toHexString()
  const otherDays = dates.filter((each) => each !== date).map(formatShortDay)
  const wish = [
    service,
    describePreference(askedFor, clinic.practitioners),
    otherDays.length > 0 && `or on ${otherDays.join(', ')}`,
  ]
  const facts = [
    formatPhone(phone),
    `Joined ${formatShortDay(clinicClock(person.createdAt).date)}`,
    offeredAt && `Their turn for an offer came on ${formatSlot(clinicClock(offeredAt))}`,
  ]
  return (
    <article className="desk-row" aria-label={fullName}>
      <div>
        <p className="desk-row__name">
          <bdi>{fullName}</bdi>
        </p>
        <p>{wish.filter(Boolean).join(' · ')}</p>
        {free.length > 0 && (
          <p>
            <strong>Free now: {describeTimes(free)}.</strong>
            {!person.bookableOnline && ' It cannot be booked online, so no offer goes. Call them.'}
          </p>
        )}
        <p className="quiet">{facts.filter(Boolean).join(' · ')}</p>
      </div>
      <div className="actions">
        <a href={`tel:${phone}`}>Call</a>
        <Link
          href={`/admin/collections/appointments/create?date=${date}&waiting=${id}`}
          prefetch={false}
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
  return (
    <>
      <div className="desk-bar">
        <h2>Wait-list</h2>
        <AddToWaitlist
          date={date < today ? today : date}
          services={services.filter(isOfferedAtDesk).map(({ label }) => label)}
          team={clinic.practitioners.map(({ id, name }) => ({ id, name }))}
          offersWoman={clinic.hasWomanPractitioner}
          consent={usesWhatsApp(deps.settings) ? consentWording(clinic.name) : null}
        />
      </div>
      <p className="quiet">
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

/** Under a day of the diary that is full, or that people are waiting for. */
export async function WaitlistFootnote({ deps, date }: Omit<DayProps, 'clinic'>) {
  const count = await countWaitingFor(deps, date)
  if (count === null) return null
  return (
    <p className="quiet diary-footnote">
      <Link href={`/admin?view=waitlist&date=${date}`} prefetch={false}>
        {count > 0 ? `${count} waiting for this day` : 'Add someone to this day’s wait-list'}
      </Link>
    </p>
  )
}
