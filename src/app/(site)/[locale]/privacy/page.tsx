import { metadataOf } from '@/app/(site)/screens/load-page'
import { PolicyScreen } from '@/app/(site)/screens/policy'

export const generateMetadata = () => metadataOf('privacy')

export default function PrivacyPage() {
  return <PolicyScreen policy="privacy" />
}
