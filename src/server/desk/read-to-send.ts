import { mailLabel } from '@/content/mail-labels'
import { whatsAppText } from '@/content/whatsapp/messages'
import { PROBLEMS } from '@/content/whatsapp/problems'
import { whatsAppLink, type ClinicView } from '@/domain/clinic'
import { formatDay, formatSlot } from '@/domain/clinic-time'
import type { Mail } from '@/domain/messages/mail'
import { formatPaise } from '@/domain/money/paise'
import { nameForMail } from '@/domain/patients/name-for-mail'
import type { Deps } from '@/server/deps'
import { isToBeCalled, ON_THE_LIST, tidyDeskList, VISIT_NEWS } from '@/server/messages/by-hand'
import { currentContent } from '@/server/messages/current-content'
import { readVisitAlerts } from '@/server/patients/read-alerts'
import { readWholeCalendar } from '@/server/schedule/read-schedule'
import { toDeskAppointment } from './to-desk-appointment'

export const countToSend = ({ db }: Deps) =>
  db.outbox.countDocuments({ ...ON_THE_LIST, status: 'waiting' })

/** Staff who phone instead do not see the message, so a fee that it asks for is named. */
function aboutOf(mail: Mail) {
  const label = mail.kind === 'reminder' ? '' : mailLabel(mail.kind)
  const asked = 'booking' in mail && mail.booking.feeRequest
  return [label, asked && `${formatPaise(asked.amount)} to pay`].filter(Boolean).join(' · ')
}

function whenOf(mail: Mail) {
  if ('booking' in mail) return formatSlot(mail.booking)
  if ('visit' in mail) return `Visit on ${formatDay(mail.visit.date)}`
  return mail.kind === 'waitlist-offer' ? formatDay(mail.date) : null
}

/** The messages that the desk sends by hand, with those that it has ticked today. */
export async function readToSend(deps: Deps, clinic: ClinicView) {
  const { db, now } = deps
  await tidyDeskList(deps)
  const rows = await db.outbox
    .find(ON_THE_LIST)
    .sort({ 'mail.booking.date': 1, 'mail.booking.time': 1, createdAt: 1, _id: 1 })
    .toArray()
  if (rows.length === 0) return []
  const ids = rows.flatMap(({ appointment }) => appointment ?? [])
  const visits = await db.appointments.find({ _id: { $in: ids } }).toArray()
  const [calendar, alertOf] = await Promise.all([
    readWholeCalendar(db),
    readVisitAlerts(deps, visits),
  ])

  const messages = []
  for (const row of rows) {
    const mail = await currentContent(deps, row)
    const { to: phone, kind, appointment } = row
    const fullName = row.fullName ?? ''
    const text = mail && whatsAppText(mail, nameForMail(fullName) ?? 'there', clinic)
    if (!mail || !text) continue
    const stopped = await isToBeCalled(deps, row)
    const visit = visits.find(({ _id }) => _id.equals(appointment))
    const isToReconfirm =
      VISIT_NEWS.includes(kind) &&
      (visit?.source === 'online' || !!visit?.needsNewLink) &&
      calendar.stateOf(visit, now()) === 'upcoming'
    messages.push({
      ...{ id: row._id.toHexString(), fullName, phone, kind },
      ...{ about: aboutOf(mail), when: whenOf(mail), sent: row.status === 'sent' },
      callFirst: stopped || row.problem === PROBLEMS.notOnWhatsApp,
      /** Null for someone who is to be called instead. */
      link: stopped ? null : whatsAppLink(phone, text),
      why: stopped ? PROBLEMS.stopped : (row.problem ?? null),
      appointmentId: visit?._id.toHexString() ?? null,
      alert: alertOf(appointment),
      /** The visit, if it would otherwise be under To call. */
      toReconfirm: isToReconfirm ? toDeskAppointment(visit, 'upcoming', clinic) : null,
    })
  }
  return messages
}

export type MessageToSend = Awaited<ReturnType<typeof readToSend>>[number]
