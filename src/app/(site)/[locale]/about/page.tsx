import { AboutScreen } from '@/app/(site)/screens/about'
import { metadataOf } from '@/app/(site)/screens/load-page'

export const generateMetadata = () => metadataOf('about')

export default function AboutPage() {
  return <AboutScreen />
}
