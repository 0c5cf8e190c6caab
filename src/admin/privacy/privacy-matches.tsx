'use client'

import { Link } from '@payloadcms/ui'
import { ActionButton } from '@/admin/action-button'
import { callRest, useAction } from '@/admin/use-action'
import { formatSlot } from '@/domain/clinic-time'
import type { PrivacyMatch } from '@/domain/patients/privacy-match'
import { saveFile } from '@/ui/controls/save-file'

const describeRecords = ({ counts }: PrivacyMatch) =>
  Object.entries({
    appointment: counts.appointments,
    'online checkout': counts.checkouts,
    'desk payment': counts.deskPayments,
    'abandoned payment': counts.abandonedPayments,
    'contact message': counts.messages,
    mail: counts.mail,
    'sign-in': counts.signIns,
  })
    .filter(([, count]) => count > 0)
    .map(([what, count]) => `${count} ${what}${count === 1 ? '' : 's'}`)
    .join(', ')

const People = ({ title, people }: { title: string; people: PrivacyMatch['people'] }) =>
  people.length > 0 && (
    <>
      <h3>{title}</h3>
      <ul aria-label={title}>
        {people.map(({ name, contacts }) => (
          <li key={name}>
            <strong>
              <bdi>{name}</bdi>
            </strong>{' '}
            · {contacts.join(' · ')}
          </li>
        ))}
      </ul>
    </>
  )

interface PrivacyMatchesProps {
  person: { contact: string; name: string }
  match: PrivacyMatch
  onRemoved: () => void
}

export function PrivacyMatches({ person, match, onRemoved }: PrivacyMatchesProps) {
  const { people, others, upcoming } = match
  const { busy, run } = useAction()
  const records = describeRecords(match)
  if (!records)
    return (
      <div className="privacy-match">
        <p>
          <strong>Nobody matches.</strong> Check what you typed, or try their other phone or
          address.
        </p>
        <People title="Other names under this phone or address" people={others} />
      </div>
    )

  async function download() {
    const data = await callRest('POST', 'appointments/export-person', person)
    saveFile('personal-data.json', 'application/json', JSON.stringify(data, null, 2))
  }
  const who = people.map(({ name }) => name).join(' and ') || person.contact

  return (
    <div className="privacy-match">
      <People title="Found" people={people} />
      <p>{records}.</p>
      {people.length > 1 && !person.name.trim() && (
        <p className="mistake">
          This covers all {people.length} names. For only one of them, type the name above.
        </p>
      )}
      <People title="Same phone or address, but not included" people={others} />
      {upcoming.map(({ id, ...slot }) => (
        <p key={id} className="mistake">
          Before you can anonymise them, cancel the appointment on{' '}
          <Link href={`/admin/collections/appointments/${id}`} prefetch={false}>
            {formatSlot(slot)}
          </Link>
          .
        </p>
      ))}
      <p className="quiet">Anonymising keeps dates, services and amounts, without the name.</p>
      <div className="actions">
        <button
          type="button"
          disabled={busy}
          onClick={() => void run(download, 'Exported', 'Failed to export')}
        >
          Export their data
        </button>
        {upcoming.length === 0 && (
          <ActionButton
            className="danger"
            calls={[{ method: 'POST', path: 'appointments/anonymise-person', data: person }]}
            ask={`Remove the details of ${who} (${records})? This cannot be undone.`}
            done="Their details have been removed"
            onDone={onRemoved}
          >
            Anonymise
          </ActionButton>
        )}
      </div>
    </div>
  )
}
