import { pageMetadata } from '@/app/(site)/page-metadata'
import { loadClinic } from '@/app/load'
import { GREEK_REGIMEN_PAGE } from '@/content/greek-regimen'
import { GreekRegimen } from '@/features/programmes/greek-regimen'

export const generateMetadata = () => pageMetadata(GREEK_REGIMEN_PAGE)

export default async function GreekRegimenPage() {
  return <GreekRegimen clinic={await loadClinic()}>{null}</GreekRegimen>
}
