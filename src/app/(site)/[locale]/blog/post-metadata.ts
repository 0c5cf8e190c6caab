import { pageMetadata } from '@/app/(site)/page-metadata'
import { POST_CATEGORIES, type PostView } from '@/domain/posts/post'
import { isSharingPhoto, SHARING_IMAGE } from '@/domain/sharing-image'
import { FEED_PATH } from '@/features/blog/blog-paths'

export function postMetadata({ seo, ...post }: PostView) {
  const { image, imageAlt, type, ...openGraph } = seo.openGraph
  const { image: twitterImage, ...twitter } = seo.twitter
  const described = (url: string) => ({
    url,
    alt: (url === image && imageAlt) || post.title,
    ...(isSharingPhoto(url) && SHARING_IMAGE),
  })
  return pageMetadata({
    path: seo.canonical,
    title: seo.title,
    description: seo.description,
    keywords: seo.keywords,
    author: post.author,
    feed: FEED_PATH,
    image: image ? described(image) : undefined,
    robots: { index: seo.index, follow: seo.follow },
    openGraph:
      type === 'website'
        ? openGraph
        : {
            ...openGraph,
            type,
            publishedTime: post.publishedDate ?? undefined,
            modifiedTime: post.updatedAt,
            authors: [post.author],
            section: post.category && POST_CATEGORIES[post.category],
            tags: post.tags,
          },
    twitter: { ...twitter, ...(twitterImage && { images: described(twitterImage) }) },
  })
}
