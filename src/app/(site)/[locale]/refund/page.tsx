import { metadataOf } from '@/app/(site)/screens/load-page'
import { PolicyScreen } from '@/app/(site)/screens/policy'

export const generateMetadata = () => metadataOf('refund')

export default function RefundPage() {
  return <PolicyScreen policy="refund" />
}
