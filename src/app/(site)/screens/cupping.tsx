import { CuppingTherapy } from '@/features/services/cupping-therapy'
import { loadPage, type ScreenProps } from './load-page'

export async function CuppingScreen({ draft }: ScreenProps) {
  return <CuppingTherapy {...await loadPage('cupping', draft)} />
}
