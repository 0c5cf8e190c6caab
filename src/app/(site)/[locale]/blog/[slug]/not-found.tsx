import { POST_NOT_FOUND } from '@/features/blog/blog-copy'
import { NotFoundScreen } from '@/ui/layout/not-found-screen'

export const metadata = POST_NOT_FOUND

/** The status is 404, but Next leaves this screen out of a cached route's HTML, so it needs JavaScript. */
export default function PostNotFound() {
  return <NotFoundScreen {...POST_NOT_FOUND} />
}
