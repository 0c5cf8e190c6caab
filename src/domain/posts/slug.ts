/** Addresses under /blog that are not posts. */
export const RESERVED_SLUGS = ['page', 'category', 'search', 'preview']

/** Keeps the letters, marks and digits of any script. */
export function slugify(text: string) {
  const words = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/['’\p{Cf}]/gu, '')
    .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu)
  return Array.from((words ?? []).join('-'))
    .slice(0, 80)
    .join('')
    .replace(/-$/, '')
}
