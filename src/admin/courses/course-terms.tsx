'use client'

import { useState, type ReactNode } from 'react'
import * as z from 'zod/mini'
import { BillPanel } from '@/admin/bills/bill-panel'
import { MissingDetails } from '@/admin/bills/missing-details'
import { postOnce } from '@/admin/money/post-once'
import { useRequestId } from '@/admin/money/use-request-id'
import { Popup } from '@/admin/desk/popup'
import { useAction } from '@/admin/use-action'
import { MAX_VISITS, readCount, visitsInWords } from '@/domain/courses/course'
import { asTyped } from '@/domain/money/bill-form'
import { formatPaise, parseRupees } from '@/domain/money/paise'

const billed = z.object({ bill: z.nullable(z.string()), message: z.optional(z.string()) })

interface TermsProps {
  path: string
  about: object
  first: { visits: number; pricePaise: number | null }
  /** Of one visit, as published. */
  unitPaise?: number | null
  /** What else stops the form. */
  missing?: string | false
  /** The clinic's details that the bill will not have. */
  lacks: string[]
  label: string
  onClose: () => void
  children?: ReactNode
}

/** A course's visits and price, and then its bill, to take the first payment. */
function Terms({
  path,
  about,
  first,
  unitPaise,
  missing,
  lacks,
  label,
  onClose,
  children,
}: TermsProps) {
  const [count, setCount] = useState(String(first.visits))
  const [price, setPrice] = useState(first.pricePaise === null ? null : asTyped(first.pricePaise))
  const [tried, setTried] = useState(false)
  const [bill, setBill] = useState<string | null>(null)
  const requestId = useRequestId()
  const { busy, run } = useAction()
  const visits = readCount(count, MAX_VISITS)
  const singly = visits && unitPaise ? visits * unitPaise : null
  const typedPrice = price ?? asTyped(singly)
  const pricePaise = parseRupees(typedPrice)
  const problem =
    missing ||
    (!visits && `Enter the number of visits, from 1 to ${MAX_VISITS}.`) ||
    (pricePaise === null && 'Enter the price in rupees, such as 9,000.')

  async function send() {
    const answer = await postOnce(path, { ...about, visits, pricePaise, requestId })
    const { bill: id, message = 'The course is billed anew' } = billed.parse(answer)
    setBill(id)
    return message
  }
  function press() {
    setTried(true)
    if (!problem) void run(send, (message) => message, 'Failed to bill the course')
  }
  if (bill)
    return (
      <BillPanel
        about={{ id: bill }}
        next={
          <button type="button" onClick={onClose}>
            Back to the course
          </button>
        }
      />
    )
  return (
    <div className="quick-form">
      {children}
      <div className="course-fields">
        <label>
          Visits
          <input
            inputMode="numeric"
            value={count}
            onChange={({ target }) => setCount(target.value)}
          />
        </label>
        <label>
          Price for all (₹)
          <input
            inputMode="decimal"
            value={typedPrice}
            onChange={({ target }) => setPrice(target.value)}
          />
        </label>
      </div>
      {visits && singly && (
        <p className="quiet">
          One by one, {visitsInWords(visits)} would cost {formatPaise(singly)}.
        </p>
      )}
      {tried && problem && (
        <p className="mistake" role="alert">
          {problem}
        </p>
      )}
      <div className="actions">
        <button type="button" className="main" disabled={busy} onClick={press}>
          {label}
        </button>
      </div>
      <MissingDetails names={lacks} />
    </div>
  )
}

interface SaleProps {
  patient: string
  lacks: string[]
  services: { id: string; label: string; pricePaise: number | null }[]
}

const USUAL_VISITS = 7

function Sale({ patient, services, lacks, onClose }: SaleProps & { onClose: () => void }) {
  const [service, setService] = useState('')
  return (
    <Terms
      path="courses"
      about={{ patient, service }}
      first={{ visits: USUAL_VISITS, pricePaise: null }}
      unitPaise={services.find(({ id }) => id === service)?.pricePaise}
      missing={!service && 'Choose the service.'}
      lacks={lacks}
      label="Sell it, and issue the bill"
      onClose={onClose}
    >
      <label>
        Service
        <select value={service} onChange={({ target }) => setService(target.value)}>
          <option value="">Choose…</option>
          {services.map(({ id, label }) => (
            <option key={id} value={id}>
              {label}
            </option>
          ))}
        </select>
      </label>
    </Terms>
  )
}

export const SellCourse = (props: SaleProps) => (
  <Popup label="Sell a course" title="Sell a course">
    {(close) => <Sale {...props} onClose={close} />}
  </Popup>
)

/** The dialog outlives its button, to show what the new bill leaves to pay or hand back. */
export const RebillCourse = ({
  id,
  unbilled,
  lacks,
  ...first
}: {
  id: string
  unbilled: boolean
  lacks: string[]
  visits: number
  pricePaise: number
}) => (
  <Popup label="Bill it anew" title="Bill the course anew" className="main" hidden={!unbilled}>
    {(close) => (
      <Terms
        path="courses/rebill"
        about={{ id }}
        first={first}
        lacks={lacks}
        label="Issue the bill"
        onClose={close}
      >
        <p>What was paid on the voided bill counts on the new one.</p>
      </Terms>
    )}
  </Popup>
)
