import { headers } from 'next/headers'
import { notFound } from 'next/navigation'
import { loadArticle } from '@/app/(site)/[locale]/blog/load-article'
import { loadDeps } from '@/app/load'
import { Article } from '@/features/blog/article/article'
import { readPreview } from '@/server/posts/read-posts'
import { PreviewBanner } from '@/ui/controls/preview-banner'

export const dynamic = 'force-dynamic'

export const metadata = { title: 'Preview', robots: { index: false, follow: false } }

export default async function PreviewPage({ params }: { params: Promise<{ id: string }> }) {
  const post = await readPreview(await loadDeps(), (await params).id, await headers())
  if (!post) notFound()
  return (
    <>
      <PreviewBanner />
      <Article {...await loadArticle(post)} preview />
    </>
  )
}
