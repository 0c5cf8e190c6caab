import type {
  CollectionAfterChangeHook,
  CollectionAfterDeleteHook,
  PayloadRequest,
  TypeWithID,
} from 'payload'
import { describeChange } from '@/server/audit/describe-change'
import { recordAudit, type Actor } from '@/server/audit/record-audit'
import { sessionOf } from '@/server/db/session-of'
import { depsFor } from '@/server/deps'
import { publishedBefore } from '@collections/drafts/published-before'

export const actorOf = ({ user }: PayloadRequest): Actor => (user ? { staffId: user.id } : 'system')

async function audit(
  req: PayloadRequest,
  entry: { action: string; subject: string; documentId?: string; detail?: string },
) {
  // A password reset, for one, saves its user outside a transaction.
  const session = req.transactionID ? await sessionOf(req) : undefined
  await recordAudit(depsFor(req.payload), session, { actor: actorOf(req), ...entry })
}

export const auditChange: CollectionAfterChangeHook<TypeWithID> = async ({
  req,
  collection,
  operation,
  doc,
  previousDoc,
}) => {
  if (req.context.draftSave && !('_status' in doc && doc._status === 'published')) return
  const before = publishedBefore(req, doc) ?? previousDoc
  const detail = operation === 'create' ? undefined : describeChange(before, doc)
  if (detail === '') return
  await audit(req, {
    action: operation === 'create' ? 'created' : 'changed',
    subject: collection.slug,
    documentId: String(doc.id),
    detail,
  })
}

export const auditDeletion: CollectionAfterDeleteHook = ({ req, collection, id }) =>
  audit(req, { action: 'deleted', subject: collection.slug, documentId: String(id) })

interface SettingsChange {
  req: PayloadRequest
  global: { slug: string }
  doc: object
  previousDoc: object
}

export const auditSettings = ({ req, global, doc, previousDoc }: SettingsChange) =>
  audit(req, {
    action: 'changed',
    subject: global.slug,
    detail: describeChange(previousDoc, doc),
  })

export const audited = { afterChange: [auditChange], afterDelete: [auditDeletion] }
