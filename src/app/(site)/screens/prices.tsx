import { loadCatalogue } from '@/app/load'
import { ServicesList } from '@/features/services/services-list'
import { loadPage, type ScreenProps } from './load-page'

export async function PricesScreen({ draft }: ScreenProps) {
  return <ServicesList {...await loadPage('prices', draft)} {...await loadCatalogue()} />
}
