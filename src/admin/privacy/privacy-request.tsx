'use client'

import { useEffect, useState, type SubmitEvent } from 'react'
import { Suggestions } from '@/admin/patients/suggestions'
import { callRest } from '@/admin/use-action'
import {
  privacyMatch,
  type Erasure,
  type PrivacyMatch,
  type PrivacySubject,
} from '@/domain/patients/privacy-match'
import { ErasureSummary } from './erasure-summary'
import { PrivacyMatches } from './privacy-matches'

const BLANK = { patient: '', contact: '', name: '' }

interface Answer {
  subject: PrivacySubject
  match?: PrivacyMatch
  erased?: Erasure
  problem?: string
}

/** `patient` is the id of the one whose page led here. */
export function PrivacyRequest({ patient }: { patient?: string }) {
  const [typed, setTyped] = useState(BLANK)
  const [subject, setSubject] = useState<PrivacySubject | null>(patient ? { patient } : null)
  const [answer, setAnswer] = useState<Answer>()

  useEffect(() => {
    if (!subject) return
    let isOutdated = false
    void callRest('POST', 'appointments/find-person', subject)
      .then((body) => ({ match: privacyMatch.parse(body) }))
      .catch((error: unknown) => ({ problem: error instanceof Error ? error.message : '' }))
      .then((result) => !isOutdated && setAnswer({ subject, ...result }))
    return () => {
      isOutdated = true
    }
  }, [subject])

  /** Typing again hides the result, so the buttons only ever act on who is shown. */
  const input = (name: keyof typeof BLANK) => ({
    value: typed[name],
    autoComplete: 'off',
    onChange({ target }: { target: HTMLInputElement }) {
      setTyped({ ...typed, [name]: target.value })
      setSubject(null)
    },
  })
  function choose(id: string) {
    setTyped(BLANK)
    setSubject({ patient: id })
  }
  function find(event: SubmitEvent) {
    event.preventDefault()
    setSubject({ contact: typed.contact, name: typed.name })
  }
  const shown = answer?.subject === subject ? answer : null

  return (
    <section className="desk-section quick-form">
      <h2>Privacy requests</h2>
      <p className="quiet">
        When someone asks for their data or its removal, make sure of who is asking, then find them
        here. Each member of a family is a request of their own.
      </p>
      <label>
        Patient’s name, phone or number
        <input type="search" {...input('patient')} />
      </label>
      <Suggestions typed={typed.patient} onPick={({ id }) => choose(id)} />
      <details>
        <summary>Not a patient: someone who only wrote to us, or did not pay</summary>
        <form className="quick-form" onSubmit={find}>
          <label>
            Phone or e-mail address
            <input required {...input('contact')} />
          </label>
          <label>
            Name, if a family shares them
            <input {...input('name')} />
          </label>
          <div className="actions">
            <button className="main">Find</button>
          </div>
        </form>
      </details>
      <div aria-live="polite">
        {subject && !shown && <p className="quiet">Looking…</p>}
        {shown?.problem !== undefined && (
          <p className="mistake">Failed to search. {shown.problem}</p>
        )}
        {shown?.match && (
          <PrivacyMatches
            subject={shown.subject}
            match={shown.match}
            onChoose={choose}
            onErased={(erased) => setAnswer({ subject: shown.subject, erased })}
          />
        )}
        {shown?.erased && (
          <div className="privacy-match">
            <ErasureSummary erasure={shown.erased} done />
          </div>
        )}
      </div>
    </section>
  )
}
