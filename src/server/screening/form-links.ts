// A link from the desk opens one visit's form and nothing else, once.
import { createHash, randomBytes } from 'node:crypto'
import { ObjectId, type ClientSession } from 'mongodb'
import { renderSVG } from 'uqr'
import { after, clinicClock, MINUTE } from '@/domain/clinic-time'
import { refusals } from '@/domain/refusals'
import { formLinkPath, LINK_MINUTES } from '@/domain/screening/form'
import { takesAnswers } from '@/domain/screening/state'
import { recordAudit, type Actor } from '@/server/audit/record-audit'
import type { Deps } from '@/server/deps'
import { readForms } from './read-forms'

export const digest = (text: string) => createHash('sha256').update(text).digest('base64url')

export async function createFormLink(deps: Deps, actor: Actor, id: string) {
  const { db, now, settings } = deps
  const visit = await db.appointments.findOne({ _id: new ObjectId(id) })
  if (!visit?.patient) throw refusals.bookingNotFound()
  const { serviceOf } = await readForms(db)
  if (!serviceOf(visit.service)?.form || !takesAnswers(visit, clinicClock(now()).date))
    throw refusals.noForm()

  const secret = randomBytes(24).toString('base64url')
  await db.formLinks.insertOne({
    ...{ _id: digest(secret), appointment: visit._id, patient: visit.patient },
    expiresAt: after(now(), LINK_MINUTES * MINUTE),
  })
  await recordAudit(deps, undefined, {
    ...{ actor, action: 'made a health form link' },
    ...{ subject: 'appointments', documentId: id },
  })
  const path = formLinkPath(secret)
  const svg = renderSVG(new URL(path, settings.SITE_URL).href, { border: 4 })
  return { path, qrCode: `data:image/svg+xml,${encodeURIComponent(svg)}` }
}

/** The visit that a booking's token or a link's secret names, with the link if it is one. */
export async function findVisit({ db, now }: Deps, token: string, session?: ClientSession) {
  const booked = await db.appointments.findOne({ token }, { session })
  if (booked) return { visit: booked, link: null }
  const link = await db.formLinks.findOne(
    { _id: digest(token), expiresAt: { $gt: now() } },
    { session },
  )
  const visit =
    link &&
    (await db.appointments.findOne({ _id: link.appointment, patient: link.patient }, { session }))
  if (!visit) throw refusals.formLinkGone()
  return { visit, link }
}
