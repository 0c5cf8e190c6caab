import { BenefitsScreen } from '@/app/(site)/screens/benefits'
import { metadataOf } from '@/app/(site)/screens/load-page'

export const generateMetadata = () => metadataOf('benefits')

export default function BenefitsPage() {
  return <BenefitsScreen />
}
