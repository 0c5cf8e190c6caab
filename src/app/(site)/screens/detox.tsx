import { formServices } from '@/domain/pages/pages'
import { EmbeddedBooking } from '@/features/booking/embedded-booking'
import { FullBodyDetox } from '@/features/programmes/full-body-detox'
import { loadPage, type ScreenProps } from './load-page'

export async function DetoxScreen({ draft }: ScreenProps) {
  const { clinic, page } = await loadPage('detox', draft)
  return (
    <FullBodyDetox clinic={clinic} page={page}>
      <EmbeddedBooking clinic={clinic} services={formServices(page)} />
    </FullBodyDetox>
  )
}
