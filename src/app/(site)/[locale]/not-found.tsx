import { NotFoundScreen } from '@/ui/not-found-screen'

export default function NotFound() {
  return <NotFoundScreen />
}
