import { pageMetadata } from '@/app/(site)/page-metadata'
import { loadClinic } from '@/app/load'
import { CUPPING_PAGE } from '@/content/catalogue/cupping-therapy'
import { CuppingTherapy } from '@/features/services/cupping-therapy'

export const generateMetadata = () => pageMetadata(CUPPING_PAGE)

export default async function CuppingTherapyPage() {
  return <CuppingTherapy clinic={await loadClinic()} />
}
