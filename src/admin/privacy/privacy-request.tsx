'use client'

import { toast } from '@payloadcms/ui'
import { useState, type SubmitEvent } from 'react'
import { callRest } from '@/admin/use-action'
import { privacyMatch, type PrivacyMatch } from '@/domain/patients/privacy-match'
import { PrivacyMatches } from './privacy-matches'

const BLANK = { contact: '', name: '' }

export function PrivacyRequest() {
  const [person, setPerson] = useState(BLANK)
  const [found, setFound] = useState<{ person: typeof BLANK; match: PrivacyMatch }>()

  async function find(event: SubmitEvent) {
    event.preventDefault()
    try {
      const match = privacyMatch.parse(await callRest('POST', 'appointments/find-person', person))
      setFound({ person, match })
    } catch (error) {
      setFound(undefined)
      toast.error('Failed to search', { description: error instanceof Error && error.message })
    }
  }

  return (
    <section className="desk-section quick-form">
      <h2>Privacy requests</h2>
      <p className="quiet">
        When someone asks for their data or its removal, make sure of who is asking, then find them
        here.
      </p>
      <form className="quick-form" onSubmit={(event) => void find(event)}>
        <label>
          Phone or e-mail address
          <input
            required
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
          <button className="main">Find</button>
        </div>
      </form>
      <div aria-live="polite">
        {/* Typing again hides the result, so the buttons only ever act on who is shown. */}
        {found?.person === person && (
          <PrivacyMatches {...found} onRemoved={() => setPerson(BLANK)} />
        )}
      </div>
    </section>
  )
}
