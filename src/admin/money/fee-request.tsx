'use client'

import { toast } from '@payloadcms/ui'
import { useState } from 'react'
import { changeOf } from '@/admin/appointments/change-of'
import { MessageButton } from '@/admin/messages/over-limit'
import { useMay } from '@/admin/use-may'
import type { DeskAppointment } from '@/domain/appointments/desk'
import { amountHeld } from '@/domain/money/fee'
import {
  deadlineLabel,
  FEE_DEADLINES,
  formatPayBy,
  isBeforeVisit,
  payByOf,
} from '@/domain/money/fee-request'
import { formatPaise } from '@/domain/money/paise'
import type { Slot } from '@/domain/schedule/timetable'
import { handlesMoney } from '@/domain/staff/roles'

export const ASK_ABOUT_LINK =
  'Ask first whether they have just paid by their link. A payment or a bill here takes Pay off it.'

/** Only the deadlines that fall before the visit. */
export function DeadlineOptions({ visit }: { visit: Slot }) {
  const [now] = useState(() => new Date())
  return FEE_DEADLINES.filter((each) => isBeforeVisit(payByOf(each, now), visit)).map((each) => (
    <option key={each} value={each}>
      {deadlineLabel(each)}
    </option>
  ))
}

async function copy(link: string) {
  try {
    await navigator.clipboard.writeText(link)
    toast.success('Link copied')
  } catch {
    prompt('Copy the link:', link)
  }
}

export const SendLink = ({ whatsApp }: Pick<DeskAppointment, 'whatsApp'>) => (
  <>
    <a href={whatsApp.message} target="_blank" rel="noreferrer">
      WhatsApp the link to pay
    </a>
    <button type="button" onClick={() => void copy(whatsApp.link)}>
      Copy the link
    </button>
  </>
)

/** Asks for a visit's fee, and then shows the request, with ways to send, extend and withdraw it. */
export function FeeRequestPanel({ appointment }: { appointment: DeskAppointment }) {
  const { feeRequest, askedAt, feePaise, email, byWhatsApp, state, fee, paidAtDesk } = appointment
  const [askForFee, choose] = useState('no-deadline')
  const isSettled = paidAtDesk || amountHeld(fee) || appointment.course || appointment.bill
  const mayAsk = feePaise > 0 && state === 'upcoming' && !isSettled
  if (!useMay(handlesMoney) || !(feeRequest || mayAsk)) return null
  const byMail = email
    ? 'An e-mail is on its way.'
    : 'There is no e-mail address, so please tell them.'
  const told = byWhatsApp ? 'A WhatsApp message is on its way.' : byMail
  const noMail = byWhatsApp ? '.' : ', and nothing was mailed.'

  return (
    <section aria-label="The fee" className="fee-request">
      <h4>The fee</h4>
      {feeRequest && (
        <>
          <p>
            {formatPaise(feeRequest.amount)} was asked for{askedAt && ` on ${formatPayBy(askedAt)}`}
            {email ? `. Its e-mail goes to ${email}.` : noMail}{' '}
            <strong>
              {feeRequest.payBy
                ? `The time is freed if it is not paid by ${formatPayBy(feeRequest.payBy)}.`
                : 'There is no deadline.'}
            </strong>
          </p>
          <div className="actions">
            <SendLink whatsApp={appointment.whatsApp} />
          </div>
        </>
      )}
      <div className="actions">
        <select
          aria-label="Deadline"
          className="plain-control"
          value={askForFee}
          onChange={({ target }) => choose(target.value)}
        >
          <DeadlineOptions visit={appointment} />
        </select>
        <MessageButton
          to={appointment}
          calls={changeOf(appointment, { askForFee })}
          done={feeRequest ? 'The deadline is saved.' : 'Their link now shows Pay.'}
          sent={told}
        >
          {feeRequest ? 'Change the deadline' : 'Ask for the fee'}
        </MessageButton>
        {feeRequest && (
          <MessageButton
            to={appointment}
            calls={changeOf(appointment, { withdrawFeeRequest: true })}
            done="The request is withdrawn."
            sent={told}
          >
            Withdraw
          </MessageButton>
        )}
      </div>
    </section>
  )
}
