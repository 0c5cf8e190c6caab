import { redirect } from 'next/navigation'
import { loadDeps } from '@/app/load'

export async function GET(_request: Request, { params }: { params: Promise<{ id: string }> }) {
  const [{ payload }, { id }] = await Promise.all([loadDeps(), params])
  const post = await payload.findByID({
    collection: 'posts',
    id,
    depth: 0,
    select: {},
    disableErrors: true,
  })
  redirect(post ? `/admin/collections/posts/${post.id}` : '/admin?missing=post')
}
