import { AcupressureScreen } from '@/app/(site)/screens/acupressure'
import { metadataOf } from '@/app/(site)/screens/load-page'

export const generateMetadata = () => metadataOf('acupressure')

export default function AcupressurePage() {
  return <AcupressureScreen />
}
