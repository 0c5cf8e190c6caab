import type { PostImage, PostSummary } from '@/domain/posts/post'

/** A post's own image, or else its category's drawing. */
export const postPicture = ({ image, category }: PostSummary): PostImage =>
  image ?? {
    src: `/illustrations/blog-${category ?? 'health'}.svg`,
    alt: '',
    width: 800,
    height: 800,
  }
