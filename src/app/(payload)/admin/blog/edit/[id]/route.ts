import { redirect } from 'next/navigation'
import { loadDeps } from '@/app/load'
import { logFailure } from '@/server/logging'

export async function GET(_request: Request, { params }: { params: Promise<{ id: string }> }) {
  const [deps, { id }] = await Promise.all([loadDeps(), params])
  const post = await deps.payload
    .findByID({ collection: 'posts', id, depth: 0, select: {}, disableErrors: true })
    .catch((error: unknown) => {
      logFailure(deps, 'A post could not be read', error)
      redirect('/admin?missing=post-data')
    })
  redirect(post ? `/admin/collections/posts/${post.id}` : '/admin?missing=post')
}
