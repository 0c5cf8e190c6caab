import type { CollectionConfig, Plugin } from 'payload'

function withTitle(collection: CollectionConfig): CollectionConfig {
  const { admin = {} } = collection
  const { components = {} } = admin
  const title = '@/admin/lists/record-title#RecordTitle'
  const beforeDocumentControls = [title, ...(components.edit?.beforeDocumentControls ?? [])]
  return {
    ...collection,
    admin: {
      ...admin,
      hideAPIURL: true,
      components: { ...components, edit: { ...components.edit, beforeDocumentControls } },
    },
  }
}

/** Gives every record's page a title in words, and takes Payload's API tab off it. */
export const readableRecords: Plugin = (config) => ({
  ...config,
  collections: config.collections?.map(withTitle),
  globals: config.globals?.map((global) => ({
    ...global,
    admin: { ...global.admin, hideAPIURL: true },
  })),
})
