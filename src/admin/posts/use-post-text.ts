import { useFormFields } from '@payloadcms/ui'

/** What is in the form's field right now, saved or not. */
export function useFormText(path: string) {
  const value = useFormFields(([fields]) => fields[path]?.value)
  return typeof value === 'string' ? value : ''
}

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
