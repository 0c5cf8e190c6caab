import type { CollectionConfig, CollectionSlug } from 'payload'
import { withExplicitNulls } from './explicit-nulls'
import { notePublished } from './published-before'
import { restoreToDraft } from './restore-to-draft'
import { revisionField, UNTOUCHED } from './revision'
import { noteDraftSave, settleSaveIntent } from './save-intent'

/**
 * The longest delay that a timer takes. Autosave stays on for its one rolling version, but the
 * saving is done by `src/admin/drafts`: Payload's waits for a pause, and never retries.
 */
const NEVER = 2 ** 31 - 1

/** Gives a collection private drafts and versions, where only Publish and Unpublish reach readers. */
export function withSafeDrafts(
  config: CollectionConfig & { slug: CollectionSlug },
  { keptOnRestore }: { keptOnRestore: string[] },
): CollectionConfig {
  const { admin, endpoints, fields, hooks, slug } = config
  return {
    ...config,
    // Payload's own scheduled publishing stays off: it cannot refresh the cached pages.
    versions: {
      drafts: { autosave: { interval: NEVER, showSaveDraftButton: true } },
      maxPerDoc: 50,
    },
    lockDocuments: false,
    disableBulkEdit: true,
    fields: withExplicitNulls([...fields, { ...revisionField }]),
    endpoints: [restoreToDraft(slug, keptOnRestore), ...(endpoints || [])],
    hooks: {
      ...hooks,
      beforeOperation: [settleSaveIntent, noteDraftSave, ...(hooks?.beforeOperation ?? [])],
      beforeChange: [...(hooks?.beforeChange ?? []), notePublished],
    },
    admin: {
      ...admin,
      baseFilter: () => ({ revision: { not_equals: UNTOUCHED } }),
      components: {
        ...admin?.components,
        edit: {
          Status: '@/admin/drafts/draft-status#DraftStatus',
          SaveDraftButton: '@/admin/drafts/draft-buttons#SaveDraftButton',
          PublishButton: '@/admin/drafts/draft-buttons#PublishButton',
          UnpublishButton: '@/admin/drafts/draft-buttons#UnpublishButton',
          ...admin?.components?.edit,
        },
      },
    },
  }
}
