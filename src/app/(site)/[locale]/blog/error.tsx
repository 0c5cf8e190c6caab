'use client'

import { BlogError } from '@/features/blog/blog-error'

export default function ListError({ retry }: { retry: () => void }) {
  return <BlogError title="Error loading blog posts. Please try again later." retry={retry} />
}
