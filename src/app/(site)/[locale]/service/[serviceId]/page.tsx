import { notFound } from 'next/navigation'
import { pageMetadata } from '@/app/(site)/page-metadata'
import { loadClinic } from '@/app/load'
import { servicePage, SERVICES } from '@/content/catalogue/services'
import { ServiceDetail } from '@/features/services/service-detail'

interface ServicePageProps {
  params: Promise<{ serviceId: string }>
}

// Cached on first use, so the build needs no database.
export const generateStaticParams = () => []

async function findService({ params }: ServicePageProps) {
  const { serviceId } = await params
  return SERVICES.find(({ id }) => id === serviceId) ?? notFound()
}

export async function generateMetadata(props: ServicePageProps) {
  return pageMetadata(servicePage(await findService(props)))
}

export default async function ServicePage(props: ServicePageProps) {
  return <ServiceDetail clinic={await loadClinic()} service={await findService(props)} />
}
