import type { Field, FieldHook } from 'payload'
import { searchWordsOf, type SearchablePost } from '@/domain/posts/search-words'
import type { Post } from '@/payload-types'

const fromText: FieldHook<Post, unknown, SearchablePost> = ({ siblingData }) =>
  searchWordsOf(siblingData)

/** Field hooks run after the collection's, so this sees the `searchText` that is being saved. */
export const searchWords: Field = {
  name: 'searchWords',
  type: 'json',
  hidden: true,
  hooks: { beforeChange: [fromText] },
}
