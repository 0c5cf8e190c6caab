import { loadCatalogue } from '@/app/load'
import { CuppingTherapy } from '@/features/services/cupping-therapy'
import { loadPage, type ScreenProps } from './load-page'
import { NextSunnahDays } from './next-sunnah-days'

export async function CuppingScreen({ draft }: ScreenProps) {
  const { pages } = await loadCatalogue()
  return (
    <CuppingTherapy
      {...await loadPage('cupping', draft)}
      services={pages}
      sunnahDays={<NextSunnahDays />}
    />
  )
}
