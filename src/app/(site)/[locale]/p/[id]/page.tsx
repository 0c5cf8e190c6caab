import { notFound, redirect } from 'next/navigation'
import { loadDeps } from '@/app/load'
import { postPath } from '@/domain/posts/post'
import { findLive } from '@/server/posts/read-posts'

export const dynamic = 'force-dynamic'

/** A post's short address. The redirect is temporary, since the slug can change. */
export default async function ShortAddress({ params }: { params: Promise<{ id: string }> }) {
  const { id } = await params
  if (!/^[\da-f]{24}$/.test(id)) notFound()
  const { docs } = await findLive(
    await loadDeps(),
    { id: { equals: id } },
    { limit: 1, pagination: false },
  )
  redirect(postPath(docs[0]?.slug ?? notFound()))
}
