import { ObjectId } from 'mongodb'
import type {
  CollectionAfterChangeHook,
  CollectionBeforeChangeHook,
  CollectionBeforeDeleteHook,
} from 'payload'
import { labelProblem, withLabel } from '@/domain/catalogue/service-label'
import type { Service } from '@/payload-types'
import { readServices } from '@/server/catalogue/read-services'
import { sessionOf } from '@/server/db/session-of'
import { lockKey } from '@/server/db/transaction'
import { depsFor } from '@/server/deps'
import { refuse } from '@collections/errors'
import { invalid } from '@collections/posts/stored-post'
import { publishedBefore } from '@collections/drafts/published-before'

/** A published label stays with its service for good, since appointments and links go by it. */
export const keepLabels: CollectionBeforeChangeHook<Service> = async ({
  data,
  originalDoc,
  req,
}) => {
  const [{ db }, session] = [depsFor(req.payload), await sessionOf(req)]
  const services = await readServices(db, session)
  const labels = services.find(({ id }) => id === originalDoc?.id)?.labels ?? []
  const { label, _status } = data
  if (_status !== 'published' || !label) return { ...data, labels }

  await lockKey(db, session, 'service-labels')
  const problem = labelProblem(services, originalDoc?.id, label)
  if (problem) throw invalid(problem, ['label'])
  return { ...data, labels: withLabel(labels, label) }
}

/** So does a published slug, which then redirects. It runs under the lock that `keepLabels` took. */
export const keepSlugs: CollectionBeforeChangeHook<Service> = async ({
  data,
  originalDoc,
  req,
}) => {
  const [{ db }, session] = [depsFor(req.payload), await sessionOf(req)]
  const _id = new ObjectId(originalDoc?.id)
  const slugs = (await db.services.findOne({ _id }, { session }))?.slugs ?? []
  const { slug, _status } = data
  if (_status !== 'published' || !slug) return { ...data, slugs }

  const other = await db.services.findOne({ slugs: slug, _id: { $ne: _id } }, { session })
  if (other) {
    const whose = `“${other.label}”${other._status === 'published' ? '' : ', which is retired'}`
    const which = other.slug === slug ? 'the address' : 'an earlier address'
    throw invalid(`That is ${which} of ${whose}. Please choose another.`, ['slug'])
  }
  return { ...data, slugs: [...new Set([...slugs, slug])] }
}

/** Retiring stores the newest draft as the service. Its unpublished hours must not close booked visits. */
export const keepPublishedHours: CollectionAfterChangeHook<Service> = async ({ doc, req }) => {
  const before: Partial<Service> | undefined = publishedBefore(req, doc)
  if (doc._status === 'published' || !before?.labels?.length) return
  const [{ db }, session] = [depsFor(req.payload), await sessionOf(req)]
  const $set = { hasOwnHours: before.hasOwnHours, hours: before.hours }
  await db.services.updateOne({ _id: new ObjectId(doc.id) }, { $set }, { session })
}

export const refuseIfUsed: CollectionBeforeDeleteHook = async ({ id, req }) => {
  if (!ObjectId.isValid(id)) return
  const [{ db }, session] = [depsFor(req.payload), await sessionOf(req)]
  const service = await db.services.findOne({ _id: new ObjectId(String(id)) }, { session })
  const named = { $in: service?.labels ?? [] }
  const used =
    (await db.appointments.findOne({ service: named }, { session })) ??
    (await db.checkouts.findOne({ 'details.service': named }, { session }))
  if (used)
    throw refuse(
      'CONFLICT',
      'This service has been booked, so it cannot be deleted. Retire it instead.',
    )
  if (service && (await db.bills.findOne({ 'lines.service': service._id }, { session })))
    throw refuse(
      'CONFLICT',
      'This service is on a bill, so it cannot be deleted. Retire it instead.',
    )
  // An empty list means every service, so losing their last one would widen what they offer.
  const offeredBy =
    service && (await db.practitioners.findOne({ services: service._id }, { session }))
  if (offeredBy)
    throw refuse(
      'CONFLICT',
      `${offeredBy.name} offers this service. Take it off their list first, or retire it.`,
    )
}
