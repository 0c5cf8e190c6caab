import { UnaniHealthcare } from '@/features/services/unani-healthcare'
import { loadPage, type ScreenProps } from './load-page'

export async function UnaniScreen({ draft }: ScreenProps) {
  return <UnaniHealthcare {...await loadPage('unani', draft)} />
}
