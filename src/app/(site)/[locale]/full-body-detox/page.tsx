import { DetoxScreen } from '@/app/(site)/screens/detox'
import { metadataOf } from '@/app/(site)/screens/load-page'

export const generateMetadata = () => metadataOf('detox')

export default function DetoxPage() {
  return <DetoxScreen />
}
