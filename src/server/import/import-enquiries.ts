// Contact messages and abandoned payments, which the clinic keeps for some months only.
import { ObjectId } from 'mongodb'
import { ABANDONMENT_LABELS } from '@/content/abandonment-labels'
import { searchKeysOf } from '@/domain/appointments/search-keys'
import type { AbandonmentReason } from '@/domain/booking/booking-form'
import { addMonths, clinicClock, slotStart } from '@/domain/clinic-time'
import { counted } from '@/domain/counted'
import { emailField } from '@/domain/fields'
import { readBoolean, readWith, refuseRow } from '@/domain/import/cells'
import { readInstant } from '@/domain/import/dates'
import { identityOf } from '@/domain/patients/identity'
import { cleanLine, cleanParagraphs } from '@/domain/typed-text'
import type { StoredAbandonedPayment } from '@/server/db/documents'
import { readPeople } from './people'
import { formReader } from './read-bookings'
import { markOf, type Result, type TableImport } from './table-import'

/** The sweep would delete an older row within a minute, so it is refused and not reported as added. */
async function retentionCheck({ deps }: TableImport, of: 'abandonedPayments' | 'contactMessages') {
  const { retentionMonths } = await deps.payload.findGlobal({ slug: 'clinic', depth: 0 })
  const [months, clock] = [retentionMonths[of], clinicClock(deps.now())]
  const oldest = slotStart({ ...clock, date: addMonths(clock.date, -months) })
  return (createdAt: Date) => {
    if (createdAt < oldest)
      refuseRow(
        `The clinic keeps these for ${counted(months, 'month')}, and this is older. To bring it in, first raise “Months to keep” in the clinic’s settings.`,
      )
  }
}

const asAdded = ({ row }: Pick<Result, 'row'>): Result => ({ row, outcome: 'added' })

export async function importMessages(job: TableImport) {
  const { db, now } = job.deps
  job.expectColumns(['name', 'email', 'message'], ['id', 'subject', 'created_at', 'updated_at'])
  const requireKept = await retentionCheck(job, 'contactMessages')
  const created = job.dateColumn('created_at')
  const messages = await job.readRows((row) => {
    const cell = (heading: string) => job.cell(row, heading)
    const written = {
      name: cleanLine(cell('name')) || refuseRow('It has no name.'),
      email: readWith(emailField, cell('email')),
      subject: cleanLine(cell('subject')) || 'No subject',
      message: cleanParagraphs(cell('message')) || refuseRow('It has no message.'),
    }
    const sentAt = readInstant(created, cell('created_at'))
    requireKept(sentAt ?? now())
    const mark = markOf('contact_submissions', cell('id') || [written, sentAt])
    return { row, mark, message: { ...written, createdAt: sentAt ?? now() } }
  })

  await job.inBatches(messages, async (batch, session) => {
    const { fresh, results } = await job.unmarked(batch, session)
    await job.mark(fresh, session)
    const stored = fresh.map(({ message }) => ({
      ...{ _id: new ObjectId(), ...message, read: true, updatedAt: now() },
      searchKeys: searchKeysOf({ fullName: message.name }),
    }))
    if (session && stored.length > 0) await db.contactSubmissions.insertMany(stored, { session })
    return [...results, ...fresh.map(asAdded)]
  })
}

const isReason = (text: string): text is AbandonmentReason =>
  Object.hasOwn(ABANDONMENT_LABELS, text)

export async function importAbandoned(job: TableImport) {
  const { db, now } = job.deps
  const readForm = formReader(job, [
    ...['abandonment_reason', 'payment_status', 'retargeted'],
    ...['session_id', 'user_agent', 'ip_address'],
  ])
  const requireKept = await retentionCheck(job, 'abandonedPayments')
  const forms = await job.readRows((row) => {
    const cell = (heading: string) => job.cell(row, heading)
    const { form, amount } = readForm(row)
    requireKept(form.createdAt)
    const reason = cell('abandonment_reason').toLowerCase() || 'timeout'
    if (!isReason(reason))
      refuseRow(`The reason must be one of: ${Object.keys(ABANDONMENT_LABELS).join(', ')}.`)
    const content = [identityOf(form), form.date, form.time, reason, cell('session_id')]
    const mark = markOf('abandoned_payments', cell('id') || content)
    const abandoned = {
      ...{ ...form, consultationFeeAmount: amount, paymentStatus: 'abandoned' },
      ...{ abandonmentReason: reason, paymentFailed: reason === 'payment_failed' },
      ...{ ipAddress: cell('ip_address') || null, userAgent: cell('user_agent') || null },
      retargeted: readBoolean('retargeted', cell('retargeted')) ?? false,
      // The earlier site did not ask whether staff may call, and its sessions have several rows.
      ...{ followUp: false, sessionId: `imported-${mark}` },
    }
    return { row, mark, abandoned }
  })

  await job.inBatches(forms, async (batch, session) => {
    const { fresh, results } = await job.unmarked(batch, session)
    const people = await readPeople(
      job.run,
      fresh.map(({ abandoned }) => abandoned),
      session,
    )
    const wanted = fresh.filter(({ abandoned }) => !people.isRemoved(abandoned))
    for (const { row, abandoned } of fresh)
      results.push({ row, outcome: people.isRemoved(abandoned) ? 'removed' : 'added' })
    await job.mark(wanted, session)
    if (!session || wanted.length === 0) return results

    const booked = await db.appointments
      .find(
        { patient: { $in: people.existing } },
        { session, projection: { patient: 1, createdAt: 1 } },
      )
      .sort({ createdAt: 1 })
      .toArray()
    const stored = wanted.map(({ abandoned }): StoredAbandonedPayment => {
      const patient = people.find(abandoned)?._id
      const later = booked.find(
        (visit) => visit.createdAt >= abandoned.createdAt && patient?.equals(visit.patient),
      )
      return {
        ...{ _id: new ObjectId(), ...abandoned, searchKeys: searchKeysOf(abandoned) },
        ...{ recovered: !!later, recoveredAt: later?.createdAt ?? null, updatedAt: now() },
      }
    })
    await db.abandonedPayments.insertMany(stored, { session })
    return results
  })
}
