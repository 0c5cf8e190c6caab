import { NotFoundScreen } from '@/ui/layout/not-found-screen'

export default function NotFound() {
  return <NotFoundScreen />
}
