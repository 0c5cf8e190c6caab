import { pageMetadata } from '@/app/(site)/page-metadata'
import { loadClinic, loadServices } from '@/app/load'
import { DETOX_PAGE } from '@/content/catalogue/full-body-detox'
import { EmbeddedBooking } from '@/features/booking/embedded-booking'
import { FullBodyDetox } from '@/features/programmes/full-body-detox'

const OFFERED = [
  'detox-consultation',
  'munzij-mushil',
  'detox-cupping',
  'detox-acupressure',
  'not-decided',
]

export const generateMetadata = () => pageMetadata(DETOX_PAGE)

export default async function FullBodyDetoxPage() {
  const [clinic, all] = await Promise.all([loadClinic(), loadServices()])
  const services = OFFERED.flatMap((key) => all.find((service) => service.key === key) ?? [])
  return (
    <FullBodyDetox clinic={clinic}>
      <EmbeddedBooking clinic={clinic} services={services} />
    </FullBodyDetox>
  )
}
