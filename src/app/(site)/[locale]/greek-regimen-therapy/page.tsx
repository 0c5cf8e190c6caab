import { metadataOf } from '@/app/(site)/screens/load-page'
import { RegimenScreen } from '@/app/(site)/screens/regimen'

export const generateMetadata = () => metadataOf('regimen')

export default function RegimenPage() {
  return <RegimenScreen />
}
