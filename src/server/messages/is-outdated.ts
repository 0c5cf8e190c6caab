import type { Mail } from '@/domain/messages/mail'
import type { StoredMail } from '@/server/db/documents'
import type { Deps } from '@/server/deps'
import { readVisitState } from '@/server/schedule/read-schedule'
import { currentFeeRequest } from './current-content'
import { isFollowUpWanted } from './is-follow-up-wanted'
import { isOfferOver } from './is-offer-over'

const ABOUT_THE_VISIT = ['reminder', 'confirmed', 'moved', 'new-link', 'updated', 'closed']

export const hasExpired = ({ now }: Deps, { expiresAt }: StoredMail) =>
  !!expiresAt && expiresAt <= now()

/** Whether a message that had to wait, on any channel, would now say something untrue. */
export async function isOutdated(deps: Deps, mail: Mail) {
  if (mail.kind === 'fee-asked') return !(await currentFeeRequest(deps, mail.booking))
  if (mail.kind === 'waitlist-offer') return isOfferOver(deps, mail)
  if ('visit' in mail) {
    const visit = await deps.db.appointments.findOne({ token: mail.visit.token })
    return !visit || !(await isFollowUpWanted(deps, mail.kind, visit))
  }
  if (mail.kind === 'bill')
    return !(await deps.db.bills.findOne({ token: mail.token, voidedAt: null }))
  if (!('booking' in mail) || !ABOUT_THE_VISIT.includes(mail.kind)) return false
  const { token, date, time } = mail.booking
  const visit = await deps.db.appointments.findOne({ token, date, time, status: 'confirmed' })
  // After a move or a cancellation, that change's own mail follows this one.
  if (!visit) return mail.kind === 'reminder' || mail.kind === 'closed'

  const state = await readVisitState(deps, visit)
  if (mail.kind === 'closed') return state !== 'closed'
  if (state !== 'closed') return mail.kind === 'reminder' && state !== 'upcoming'

  // The sweep then tells the patient of the closure instead.
  await deps.db.appointments.updateOne(
    { _id: visit._id, toldOfClosure: { $ne: true } },
    { $set: { remindAt: deps.now() } },
  )
  return true
}
