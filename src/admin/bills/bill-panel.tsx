'use client'

import { Link } from '@payloadcms/ui'
import { useEffect, useState, type ReactNode } from 'react'
import * as z from 'zod/mini'
import { Popup } from '@/admin/desk/popup'
import { ignoreEnter } from '@/admin/fields/ignore-enter'
import { callRest } from '@/admin/use-action'
import { billDraft, billPath, canIssueAnew, deskBill } from '@/domain/money/bill-view'
import { BillForm } from './bill-form'
import { IssuedBill } from './issued-bill'

type About = { id: string } | { appointment: string } | { patient: string } | { replaces: string }

const opened = z.object({ bill: z.optional(deskBill), draft: z.optional(billDraft) })
const load = async (query: string) => opened.parse(await callRest('GET', `bills/open?${query}`))

interface BillPanelProps {
  about: About
  /** Buttons under a new bill's form, and beside Print once it is issued. */
  instead?: ReactNode
  next?: ReactNode
}

/** A visit's or patient's new bill, and then that bill as issued. */
export function BillPanel({ about, instead, next }: BillPanelProps) {
  const [first] = useState(about)
  const [shown, setShown] = useState<z.infer<typeof opened> & { about?: About }>()
  const [failed, setFailed] = useState(false)
  useEffect(() => {
    load(new URLSearchParams(first).toString()).then(setShown, () => setFailed(true))
  }, [first])

  async function open(other: About) {
    const answer = await load(new URLSearchParams(other).toString()).catch(() => null)
    setFailed(!answer)
    if (answer) setShown({ ...answer, about: other })
  }
  const { bill, draft, about: current = first } = shown ?? {}
  return (
    <div className="bill-panel" onKeyDown={ignoreEnter}>
      {failed && (
        <p className="mistake" role="alert">
          The bill could not be loaded. Close this, and open it again.
        </p>
      )}
      {!shown && !failed && <p className="quiet">Loading…</p>}
      {draft && (
        <>
          <BillForm
            draft={draft}
            about={'appointment' in current || 'replaces' in current ? current : {}}
            onAnswer={(id) => open(id ? { id } : current)}
          />
          {instead && (
            <div className="actions" data-leaves>
              {instead}
            </div>
          )}
        </>
      )}
      {bill && (
        <IssuedBill bill={bill} onChange={() => open({ id: bill.id })}>
          {canIssueAnew(bill) && (
            <button type="button" className="main" onClick={() => void open({ replaces: bill.id })}>
              Issue it anew
            </button>
          )}
          {!bill.voidedOn && next}
          <a href={`${billPath(bill.id)}?print=1`} target="_blank" rel="noreferrer">
            Print
          </a>
          <Link href={billPath(bill.id)} prefetch={false}>
            View
          </Link>
        </IssuedBill>
      )}
    </div>
  )
}

export const BillButton = ({
  about,
  ...popup
}: {
  about: About
  label: string
  title: string
  className?: string
}) => <Popup {...popup}>{() => <BillPanel about={about} />}</Popup>
