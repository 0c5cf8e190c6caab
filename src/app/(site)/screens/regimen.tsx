import { formServices } from '@/domain/pages/pages'
import { EmbeddedBooking } from '@/features/booking/embedded-booking'
import { GreekRegimen } from '@/features/programmes/greek-regimen'
import { loadPage, type ScreenProps } from './load-page'

export async function RegimenScreen({ draft }: ScreenProps) {
  const { clinic, page } = await loadPage('regimen', draft)
  return (
    <GreekRegimen clinic={clinic} page={page}>
      <EmbeddedBooking clinic={clinic} services={formServices(page)} />
    </GreekRegimen>
  )
}
