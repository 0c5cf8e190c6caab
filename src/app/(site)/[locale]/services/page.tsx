import { metadataOf } from '@/app/(site)/screens/load-page'
import { PricesScreen } from '@/app/(site)/screens/prices'

export const generateMetadata = () => metadataOf('prices')

export default function PricesPage() {
  return <PricesScreen />
}
