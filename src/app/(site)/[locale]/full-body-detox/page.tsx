import { pageMetadata } from '@/app/(site)/page-metadata'
import { loadClinic } from '@/app/load'
import { DETOX_PAGE } from '@/content/catalogue/full-body-detox'
import { DETOX_SERVICES } from '@/domain/catalogue/services'
import { EmbeddedBooking } from '@/features/booking/embedded-booking'
import { FullBodyDetox } from '@/features/programmes/full-body-detox'

export const generateMetadata = () => pageMetadata(DETOX_PAGE)

export default async function FullBodyDetoxPage() {
  const clinic = await loadClinic()
  return (
    <FullBodyDetox clinic={clinic}>
      <EmbeddedBooking
        clinic={clinic}
        services={DETOX_SERVICES}
        defaultService="Full Body Detox Consultation"
      />
    </FullBodyDetox>
  )
}
