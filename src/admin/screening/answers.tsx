'use client'

import { toast } from '@payloadcms/ui'
import { useState } from 'react'
import * as z from 'zod/mini'
import { ActionButton } from '@/admin/action-button'
import { callRest } from '@/admin/use-action'
import { screeningRecord, type ScreeningRecord } from '@/domain/screening/record'

const opened = z.object({ records: z.array(screeningRecord) })

const Submission = ({ record }: { record: ScreeningRecord }) => (
  <section className="screening-answers">
    <p>
      <strong>{record.service}</strong> · {record.answeredAt}
    </p>
    <dl>
      {record.answers.map(({ question, yes, worrying }, index) => (
        <div key={index} data-worrying={worrying || undefined}>
          <dt dir="auto">{question}</dt>
          <dd>
            {yes ? 'Yes' : 'No'}
            {worrying && <span className="visually-hidden">, for the doctor to see</span>}
          </dd>
        </div>
      ))}
    </dl>
    <details>
      <summary>
        Agreed to by <bdi>{record.agreedBy}</bdi>
      </summary>
      <p dir="auto">{record.consent}</p>
    </details>
    {record.lacksGuardian && (
      <p className="mistake">By their record the patient is under 18, and no guardian agreed.</p>
    )}
    {record.seen && <p className="quiet">Seen by {record.seen}</p>}
  </section>
)

/** For clinicians. The answers are fetched on a press, which the server logs. */
export function Answers(ids: { appointment: string; patient?: string }) {
  const [records, setRecords] = useState<ScreeningRecord[] | null>(null)
  async function open() {
    try {
      setRecords(opened.parse(await callRest('POST', 'screenings/open', ids)).records)
    } catch (error) {
      const description = error instanceof Error ? error.message : undefined
      toast.error('The answers did not load', { description })
    }
  }
  const close = () => setRecords(null)
  const unseen = records?.flatMap(({ id, unseen }) => (unseen ? id : [])) ?? []

  return (
    <>
      {records?.map((record) => (
        <Submission key={record.id} record={record} />
      ))}
      <div className="actions">
        {unseen.length > 0 && (
          <ActionButton
            className="main"
            calls={[{ method: 'POST', path: 'screenings/seen', data: { ids: unseen } }]}
            done="Marked as seen"
            onDone={close}
          >
            Mark as seen
          </ActionButton>
        )}
        <button type="button" onClick={() => (records ? close() : void open())}>
          {records ? 'Hide the answers' : 'Read the answers'}
        </button>
      </div>
    </>
  )
}
