'use client'

import { BlogError } from '@/features/blog/blog-error'

export default function PostError({ retry }: { retry: () => void }) {
  return (
    <BlogError title="Blog post not found" retry={retry}>
      We could not load it just now. Please try again in a moment.
    </BlogError>
  )
}
