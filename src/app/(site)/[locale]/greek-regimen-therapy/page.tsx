import { pageMetadata } from '@/app/(site)/page-metadata'
import { loadClinic } from '@/app/load'
import { GREEK_REGIMEN_PAGE } from '@/content/catalogue/greek-regimen'
import { GREEK_REGIMEN_SERVICES } from '@/domain/catalogue/services'
import { EmbeddedBooking } from '@/features/booking/embedded-booking'
import { GreekRegimen } from '@/features/programmes/greek-regimen'

export const generateMetadata = () => pageMetadata(GREEK_REGIMEN_PAGE)

export default async function GreekRegimenPage() {
  const clinic = await loadClinic()
  return (
    <GreekRegimen clinic={clinic}>
      <EmbeddedBooking
        clinic={clinic}
        services={GREEK_REGIMEN_SERVICES}
        defaultService="Greek Regimen Therapy"
      />
    </GreekRegimen>
  )
}
