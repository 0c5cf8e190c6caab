import type { CollectionConfig } from 'payload'

/**
 * For a collection's `admin`: the Preview button and the live preview, at `{base}/{id}`. That route
 * checks who is asking, reads the newest draft, and renders `PreviewBanner`.
 */
export function previewsAt(base: string): CollectionConfig['admin'] {
  const pathOf = (id: unknown) => (typeof id === 'string' ? `${base}/${id}` : null)
  return { preview: ({ id }) => pathOf(id), livePreview: { url: ({ data }) => pathOf(data.id) } }
}
