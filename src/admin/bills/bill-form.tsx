import { useState } from 'react'
import * as z from 'zod/mini'
import { postOnce } from '@/admin/money/post-once'
import { useRequestId } from '@/admin/money/use-request-id'
import { useAction } from '@/admin/use-action'
import { MAX_LINES } from '@/domain/money/bill'
import { asTyped, readTypedBill, startBill, type TypedBill } from '@/domain/money/bill-form'
import type { BillDraft } from '@/domain/money/bill-view'
import { METHODS } from '@/domain/money/desk-payment'
import { formatPaise } from '@/domain/money/paise'
import { FREE_LINE, LineFields, newLine, ServiceOptions } from './line-fields'
import { MissingDetails } from './missing-details'
import { describeTaken, TenderFields } from './tender-fields'

const issued = z.object({ doc: z.object({ id: z.string() }), message: z.string() })

interface BillFormProps {
  draft: BillDraft
  about: { appointment?: string; replaces?: string }
  /** With the new bill's id, or with none if it may not have been issued. */
  onAnswer: (id?: string) => Promise<void>
}

const Figure = ({ label, paise, strong }: { label: string; paise: number; strong?: boolean }) => (
  <div className={strong ? 'bill-figures__sum' : undefined}>
    <dt dir="auto">{label}</dt>
    <dd>{formatPaise(paise)}</dd>
  </div>
)

/** Not a <form>: a bill cannot be changed, so Enter in a field must not issue it. */
export function BillForm({ draft, about, onAnswer }: BillFormProps) {
  const [typed, setTyped] = useState(() => startBill(draft))
  const [tried, setTried] = useState(false)
  const requestId = useRequestId()
  const { busy, run } = useAction()
  const { lines, discount, tenders } = typed
  const { totalPaise, duePaise, paying, problem, fields } = readTypedBill(draft, typed)
  const change = (changes: Partial<TypedBill>) => setTyped({ ...typed, ...changes })

  async function send() {
    const bill = {
      ...about,
      ...fields,
      patient: draft.patient,
      requestId,
      feeUnpaid: !draft.feePaise,
    }
    const answer = await postOnce('bills', bill).catch(async (error: unknown) => {
      await onAnswer()
      throw error
    })
    const { doc, message } = issued.parse(answer)
    await onAnswer(doc.id)
    return message
  }
  function issue() {
    setTried(true)
    if (!problem) void run(send, (message) => message, 'Failed to issue the bill')
  }
  function addTender() {
    const method = METHODS.find((each) => !tenders.some((tender) => tender.method === each))
    const fixed = tenders.map((tender, index) => ({
      ...tender,
      amount: tender.amount ?? asTyped(paying.amounts[index] ?? 0),
    }))
    if (method) change({ tenders: [...fixed, { method, amount: null }] })
  }
  const shownProblem = tried ? problem : paying.takenPaise > duePaise && paying.problem

  return (
    <div className="quick-form bill-form">
      {draft.covered && <p>The course covers {draft.covered}. Bill only what was extra.</p>}
      <ul aria-label="Lines">
        {lines.map((line, index) => (
          <LineFields
            key={index}
            {...{ draft, line }}
            onChange={(next) =>
              change({ lines: lines.toSpliced(index, 1, ...(next ? [next] : [])) })
            }
          />
        ))}
      </ul>
      <div className="actions">
        {lines.length < MAX_LINES && (
          <>
            <select
              aria-label="Add a service or add-on"
              value=""
              onChange={({ target }) => change({ lines: [...lines, newLine(target.value)] })}
            >
              <option value="">+ Service</option>
              <ServiceOptions services={draft.services} />
            </select>
            <button type="button" onClick={() => change({ lines: [...lines, newLine(FREE_LINE)] })}>
              + Other
            </button>
          </>
        )}
        <button
          type="button"
          onClick={() => change({ discount: discount ? null : { amount: '', reason: '' } })}
        >
          {discount ? 'No discount' : '+ Discount'}
        </button>
      </div>
      {discount && (
        <div className="bill-discount">
          <label>
            Discount (₹)
            <input
              inputMode="decimal"
              value={discount.amount}
              onChange={({ target }) => change({ discount: { ...discount, amount: target.value } })}
            />
          </label>
          <label>
            Reason, shown on the bill
            <input
              dir="auto"
              maxLength={120}
              value={discount.reason}
              onChange={({ target }) => change({ discount: { ...discount, reason: target.value } })}
            />
          </label>
        </div>
      )}
      <dl className="bill-figures">
        {duePaise !== totalPaise && <Figure label="Total" paise={totalPaise} />}
        {draft.feePaise > 0 && <Figure label="Paid online" paise={-draft.feePaise} />}
        {draft.deskPaise > 0 && <Figure label="Paid at the desk" paise={-draft.deskPaise} />}
        <Figure
          strong
          label={duePaise < 0 ? 'To hand back' : 'To pay'}
          paise={Math.abs(duePaise)}
        />
      </dl>
      {duePaise > 0 && (
        <>
          {tenders.map((tender, index) => (
            <TenderFields
              key={index}
              {...{ tender, paise: paying.amounts[index], payee: draft.payee }}
              onChange={(next) => change({ tenders: tenders.with(index, next) })}
            />
          ))}
          <div className="actions">
            {tenders.length < METHODS.length && (
              <button type="button" onClick={addTender}>
                {tenders.length > 0 ? '+ Another method' : 'Pay now'}
              </button>
            )}
            {tenders.length > 0 && (
              <button type="button" onClick={() => change({ tenders: [] })}>
                Pay later
              </button>
            )}
          </div>
          {paying.takenPaise < duePaise && (
            <p>{formatPaise(duePaise - paying.takenPaise)} will stay due.</p>
          )}
        </>
      )}
      {shownProblem && (
        <p className="mistake" role="alert">
          {shownProblem}
        </p>
      )}
      <div className="actions">
        <button type="button" className="main bill-main" disabled={busy} onClick={issue}>
          Issue the bill
          {paying.payments.length > 0 && `, with ${describeTaken(paying.payments)}`}
        </button>
      </div>
      <MissingDetails names={draft.missing} />
    </div>
  )
}
