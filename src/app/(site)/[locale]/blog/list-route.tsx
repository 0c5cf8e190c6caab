import { notFound, permanentRedirect } from 'next/navigation'
import { cache } from 'react'
import { pageMetadata } from '@/app/(site)/page-metadata'
import { loadClinic, loadDeps } from '@/app/load'
import { isPostCategory } from '@/domain/posts/post'
import { listCopy } from '@/features/blog/blog-copy'
import { FEED_PATH, listPath } from '@/features/blog/blog-paths'
import { PostList } from '@/features/blog/list/post-list'
import { readPostPage } from '@/server/posts/read-posts'

interface ListRouteProps {
  params: Promise<{ category?: string; page?: string }>
}

const loadList = cache(async (category?: string, page?: string) => {
  if (category !== undefined && !isPostCategory(category)) notFound()
  if (page === '1') permanentRedirect(listPath(category))
  if (page !== undefined && !/^[1-9]\d{0,4}$/.test(page)) notFound()
  const list = await readPostPage(await loadDeps(), Number(page ?? 1), category)
  if (page && list.posts.length === 0) notFound()
  return { list, category }
})

async function findList({ params }: ListRouteProps) {
  const { category, page } = await params
  return loadList(category, page)
}

export async function listMetadata(props: ListRouteProps) {
  const { list, category } = await findList(props)
  const { name, intro } = listCopy(category)
  const title = category ? `${name} articles` : name
  return pageMetadata({
    path: listPath(category, list.page),
    title: list.page > 1 ? `${title}, page ${list.page}` : title,
    description: intro,
    feed: FEED_PATH,
    robots: { index: !category || list.total > 0, follow: true },
  })
}

/** Every page of the blog's list, whole or by category. */
export async function ListRoute(props: ListRouteProps) {
  return <PostList {...await findList(props)} clinic={await loadClinic()} />
}
