import { POST_NOT_FOUND } from '@/features/blog/blog-copy'
import { NotFoundScreen } from '@/ui/layout/not-found-screen'

export const metadata = POST_NOT_FOUND

export default function PostNotFound() {
  return <NotFoundScreen {...POST_NOT_FOUND} />
}
