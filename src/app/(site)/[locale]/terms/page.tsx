import { metadataOf } from '@/app/(site)/screens/load-page'
import { PolicyScreen } from '@/app/(site)/screens/policy'

export const generateMetadata = () => metadataOf('terms')

export default function TermsPage() {
  return <PolicyScreen policy="terms" />
}
