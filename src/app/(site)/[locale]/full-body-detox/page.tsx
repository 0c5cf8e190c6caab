import { pageMetadata } from '@/app/(site)/page-metadata'
import { loadClinic } from '@/app/load'
import { DETOX_PAGE } from '@/content/full-body-detox'
import { FullBodyDetox } from '@/features/programmes/full-body-detox'

export const generateMetadata = () => pageMetadata(DETOX_PAGE)

export default async function FullBodyDetoxPage() {
  return <FullBodyDetox clinic={await loadClinic()}>{null}</FullBodyDetox>
}
