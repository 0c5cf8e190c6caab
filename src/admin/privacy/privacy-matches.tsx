'use client'

import { Link } from '@payloadcms/ui'
import { callRest, useAction } from '@/admin/use-action'
import { formatSlot } from '@/domain/clinic-time'
import {
  erasure,
  type Erasure,
  type PrivacyMatch,
  type PrivacySubject,
} from '@/domain/patients/privacy-match'
import { saveFile } from '@/ui/controls/save-file'
import { ErasureSummary } from './erasure-summary'

const People = ({ title, people }: { title: string; people: PrivacyMatch['people'] }) =>
  people.length > 0 && (
    <>
      <h3>{title}</h3>
      <ul aria-label={title}>
        {people.map(({ name, contacts }) => (
          <li key={name}>
            <strong>
              <bdi>{name}</bdi>
            </strong>
            {contacts.map((contact) => ` · ${contact}`)}
          </li>
        ))}
      </ul>
    </>
  )

interface PrivacyMatchesProps {
  subject: PrivacySubject
  match: PrivacyMatch
  onChoose: (patient: string) => void
  onErased: (erasure: Erasure) => void
}

function Request({ subject, match, onErased }: PrivacyMatchesProps) {
  const { people, others, upcoming, withheld } = match
  const { busy, run } = useAction()
  const who = people.map(({ name }) => name).join(' and ') || (subject.contact ?? '')

  async function download() {
    const data = await callRest('POST', 'appointments/export-person', subject)
    saveFile('personal-data.json', 'application/json', JSON.stringify(data, null, 2))
  }
  async function erase() {
    onErased(erasure.parse(await callRest('POST', 'appointments/anonymise-person', subject)))
  }
  function askAndErase() {
    if (confirm(`Erase the details of ${who}, as listed? This cannot be undone.`))
      void run(erase, 'Erased, except for what is listed as kept', 'Failed to erase')
  }

  return (
    <>
      {people.length > 1 && !subject.patient && !subject.name?.trim() && (
        <p className="mistake">
          This covers all {people.length} names. For only one of them, type the name above.
        </p>
      )}
      <People title="Same phone or address, but not included" people={others} />
      {withheld.length > 0 && (
        <p>
          Your export leaves out {withheld.join(', ')}, which your role may not see. For a full
          copy, ask the owner to export it.
        </p>
      )}
      <div className="actions">
        <button
          type="button"
          disabled={busy}
          onClick={() => void run(download, 'Exported', 'Failed to export')}
        >
          Export their data
        </button>
      </div>
      <ErasureSummary erasure={match.erasure} />
      {upcoming.map(({ id, ...slot }) => (
        <p key={id} className="mistake">
          Before you can erase them, cancel the appointment on{' '}
          <Link href={`/admin/collections/appointments/${id}`} prefetch={false}>
            {formatSlot(slot)}
          </Link>
          .
        </p>
      ))}
      {upcoming.length === 0 && match.erasure.removed.length > 0 && (
        <div className="actions">
          <button type="button" className="danger" disabled={busy} onClick={askAndErase}>
            Erase
          </button>
        </div>
      )}
    </>
  )
}

export function PrivacyMatches(props: PrivacyMatchesProps) {
  const { patients, people, others, counts } = props.match
  if (patients.length === 0 && !Object.values(counts).some(Boolean))
    return (
      <div className="privacy-match">
        <p>
          <strong>Nobody matches.</strong> Check what you typed, or try their other phone or
          address.
        </p>
        <People title="Other names under this phone or address" people={others} />
      </div>
    )

  return (
    <div className="privacy-match">
      <People title="Found" people={people} />
      {patients.length > 1 ? (
        <>
          <p>These are {patients.length} patients. Whose request is it?</p>
          <div className="actions">
            {patients.map(({ id, fullName, number }) => (
              <button key={id} type="button" onClick={() => props.onChoose(id)}>
                {`${fullName}, No. ${number}`}
              </button>
            ))}
          </div>
        </>
      ) : (
        <Request {...props} />
      )}
    </div>
  )
}
