import { HomeScreen } from '@/app/(site)/screens/home'
import { metadataOf } from '@/app/(site)/screens/load-page'

export const generateMetadata = () => metadataOf('home')

export default function HomePage() {
  return <HomeScreen />
}
