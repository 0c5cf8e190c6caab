import { pageMetadata } from '@/app/(site)/page-metadata'
import { loadClinic } from '@/app/load'
import { SERVICES_PAGE } from '@/content/catalogue/services'
import { ServicesList } from '@/features/services/services-list'

export const generateMetadata = () => pageMetadata(SERVICES_PAGE)

export default async function ServicesListPage() {
  return <ServicesList clinic={await loadClinic()} />
}
