import { CuppingScreen } from '@/app/(site)/screens/cupping'
import { metadataOf } from '@/app/(site)/screens/load-page'

export const generateMetadata = () => metadataOf('cupping')

export default function CuppingPage() {
  return <CuppingScreen />
}
