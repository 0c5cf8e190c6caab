import { pageMetadata } from '@/app/(site)/page-metadata'
import { loadClinic, loadServices } from '@/app/load'
import { GREEK_REGIMEN_PAGE } from '@/content/catalogue/greek-regimen'
import { EmbeddedBooking } from '@/features/booking/embedded-booking'
import { GreekRegimen } from '@/features/programmes/greek-regimen'

const OFFERED = ['greek-regimen', 'unani-consultation', 'cupping', 'acupressure', 'not-decided']

export const generateMetadata = () => pageMetadata(GREEK_REGIMEN_PAGE)

export default async function GreekRegimenPage() {
  const [clinic, all] = await Promise.all([loadClinic(), loadServices()])
  const services = OFFERED.flatMap((key) => all.find((service) => service.key === key) ?? [])
  return (
    <GreekRegimen clinic={clinic} hours={services[0]?.timetable ?? clinic.hours}>
      <EmbeddedBooking clinic={clinic} services={services} />
    </GreekRegimen>
  )
}
