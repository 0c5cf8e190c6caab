import { pageMetadata } from '@/app/(site)/page-metadata'
import { loadClinic } from '@/app/load'
import { ACUPRESSURE_PAGE } from '@/content/catalogue/acupressure-therapy'
import { AcupressureTherapy } from '@/features/services/acupressure-therapy'

export const generateMetadata = () => pageMetadata(ACUPRESSURE_PAGE)

export default async function AcupressureTherapyPage() {
  return <AcupressureTherapy clinic={await loadClinic()} />
}
