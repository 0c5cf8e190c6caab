import { metadataOf } from '@/app/(site)/screens/load-page'
import { UnaniScreen } from '@/app/(site)/screens/unani'

export const generateMetadata = () => metadataOf('unani')

export default function UnaniPage() {
  return <UnaniScreen />
}
