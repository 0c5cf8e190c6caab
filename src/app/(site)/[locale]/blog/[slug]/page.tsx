import { unescape } from 'node:querystring'
import { notFound, permanentRedirect } from 'next/navigation'
import { cache } from 'react'
import { loadArticle } from '@/app/(site)/[locale]/blog/load-article'
import { postMetadata } from '@/app/(site)/[locale]/blog/post-metadata'
import { loadDeps } from '@/app/load'
import { postPath } from '@/domain/posts/post'
import { Article } from '@/features/blog/article/article'
import { readPost } from '@/server/posts/read-posts'

interface PostPageProps {
  params: Promise<{ slug: string }>
}

// Cached on first use, so the build needs no database.
export const generateStaticParams = () => []

const loadPost = cache(async (slug: string) => {
  const post = (await readPost(await loadDeps(), slug)) ?? notFound()
  if (post.slug !== slug) permanentRedirect(postPath(post.slug))
  return post
})

const findPost = async ({ params }: PostPageProps) => loadPost(unescape((await params).slug))

export async function generateMetadata(props: PostPageProps) {
  return postMetadata(await findPost(props))
}

export default async function PostPage(props: PostPageProps) {
  return <Article {...await loadArticle(await findPost(props))} />
}
