import { randomUUID } from 'node:crypto'
import type { Field, FieldHook } from 'payload'
import { refuse } from '@collections/errors'

/** Payload stores a draft as soon as Create New is pressed. It has this revision until its first save. */
export const UNTOUCHED = 'untouched'

const checkAndRenew: FieldHook<
  { id: string; revision?: string | null } & Record<string, unknown>
> = ({ collection, data, operation, originalDoc, req }) => {
  const fromAdminPage = req.payloadAPI === 'local' && req.user && req.context.draftSave
  if (operation === 'create' && fromAdminPage && !data?.[collection?.admin.useAsTitle ?? 'id'])
    return UNTOUCHED
  const { revision: expected, nextRevision } = req.query
  const stored = originalDoc?.revision ?? ''
  // A stored `nextRevision` means that this is a retry of a save whose response was lost.
  if (typeof expected === 'string' && stored !== expected && stored !== nextRevision)
    throw refuse('CONFLICT', 'Someone else has saved this since you opened it.')
  return typeof nextRevision === 'string' ? nextRevision : randomUUID()
}

/**
 * Optimistic locking: every save gets a new revision, and one sent with `?revision=` is refused
 * unless that is still the latest. Payload's own lock is released by each autosave, and does not
 * tell two tabs of one user apart.
 */
export const revisionField: Field = {
  name: 'revision',
  type: 'text',
  admin: { hidden: true, disableListColumn: true, disableListFilter: true },
  hooks: { beforeChange: [checkAndRenew] },
}
