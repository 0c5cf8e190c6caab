import { pageMetadata } from '@/app/(site)/page-metadata'
import { loadClinic } from '@/app/load'
import { UNANI_PAGE } from '@/content/catalogue/unani-healthcare'
import { UnaniHealthcare } from '@/features/services/unani-healthcare'

export const generateMetadata = () => pageMetadata(UNANI_PAGE)

export default async function UnaniHealthcarePage() {
  return <UnaniHealthcare clinic={await loadClinic()} />
}
