import { useFormText } from '@/admin/use-form-text'

/** The title and description that a search engine would get. */
export function useSearchText() {
  const [metaTitle, ogTitle, title] = [
    useFormText('metaTitle'),
    useFormText('ogTitle'),
    useFormText('title'),
  ]
  const [metaDescription, ogDescription, excerpt] = [
    useFormText('metaDescription'),
    useFormText('ogDescription'),
    useFormText('excerpt'),
  ]
  return {
    title: metaTitle || ogTitle || title,
    description: metaDescription || ogDescription || excerpt,
    slug: useFormText('slug'),
  }
}
