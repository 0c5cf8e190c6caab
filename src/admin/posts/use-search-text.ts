import { useFormText } from '@/admin/fields/use-form-text'
import { searchTextOf } from '@/domain/posts/post'

export const useSearchText = () => ({
  ...searchTextOf({
    metaTitle: useFormText('metaTitle'),
    ogTitle: useFormText('ogTitle'),
    title: useFormText('title'),
    metaDescription: useFormText('metaDescription'),
    ogDescription: useFormText('ogDescription'),
    excerpt: useFormText('excerpt'),
  }),
  slug: useFormText('slug'),
})
