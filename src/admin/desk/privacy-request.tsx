'use client'

import { useState } from 'react'
import { ActionButton } from '@/admin/action-button'
import { callRest, useAction } from '@/admin/use-action'
import { saveFile } from '@/ui/controls/save-file'

export function PrivacyRequest() {
  const [person, setPerson] = useState({ contact: '', name: '' })
  const { busy, run } = useAction()

  async function download() {
    const data = await callRest('POST', 'appointments/export-person', person)
    saveFile('personal-data.json', 'application/json', JSON.stringify(data, null, 2))
  }
  const who = person.name
    ? `${person.name} (${person.contact})`
    : `EVERYONE who booked with ${person.contact}`

  return (
    <section className="desk-section quick-form">
      <h2>Privacy requests</h2>
      <p className="quiet">
        Make sure of who is asking. Export first: it shows exactly what would be removed. Amounts
        stay in the ledger, without the name.
      </p>
      <label>
        Phone or e-mail address
        <input
          value={person.contact}
          onChange={({ target }) => setPerson({ ...person, contact: target.value })}
        />
      </label>
      <label>
        Name as booked, if a family shares them
        <input
          value={person.name}
          onChange={({ target }) => setPerson({ ...person, name: target.value })}
        />
      </label>
      <div className="actions">
        <button
          type="button"
          disabled={busy}
          onClick={() => void run(download, 'Exported', 'Failed to export')}
        >
          Export their data
        </button>
        <ActionButton
          className="danger"
          calls={[{ method: 'POST', path: 'appointments/anonymise-person', data: person }]}
          ask={`Remove the details of ${who}? This cannot be undone.`}
          done="Their details have been removed"
        >
          Anonymise
        </ActionButton>
      </div>
    </section>
  )
}
