'use client'

import { useLinkStatus } from 'next/link'
import { createPortal } from 'react-dom'
import { ArticleSkeleton, ListSkeleton } from '@/features/blog/skeletons'

/** Inside a link, covers the page with the next one's skeleton. A loading.tsx would cost the 404 status. */
export function PendingPage({ shape }: { shape: 'list' | 'article' }) {
  if (!useLinkStatus().pending) return null
  return createPortal(
    <div
      role="status"
      className="fixed inset-0 top-16 z-20 overflow-hidden bg-ivory transition-opacity delay-150 lg:top-20 starting:opacity-0"
    >
      <span className="sr-only">Loading {shape === 'list' ? 'blog posts' : 'the blog post'}</span>
      {shape === 'list' ? <ListSkeleton /> : <ArticleSkeleton />}
    </div>,
    document.body,
  )
}
