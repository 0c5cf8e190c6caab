import { AcupressureTherapy } from '@/features/services/acupressure-therapy'
import { loadPage, type ScreenProps } from './load-page'

export async function AcupressureScreen({ draft }: ScreenProps) {
  return <AcupressureTherapy {...await loadPage('acupressure', draft)} />
}
