import { unescape } from 'node:querystring'
import { notFound, permanentRedirect } from 'next/navigation'
import { pageMetadata } from '@/app/(site)/page-metadata'
import { NextSunnahDays } from '@/app/(site)/screens/next-sunnah-days'
import { loadCatalogue, loadClinic } from '@/app/load'
import { SHARING_IMAGE } from '@/domain/sharing-image'
import { ServiceDetail } from '@/features/services/service-detail'

interface ServicePageProps {
  params: Promise<{ slug: string }>
}

// Cached on first use, so the build needs no database.
export const generateStaticParams = () => []

async function findService({ params }: ServicePageProps) {
  const slug = unescape((await params).slug)
  const { pages } = await loadCatalogue()
  const service = pages.find(({ slugs }) => slugs.includes(slug)) ?? notFound()
  if (service.slug !== slug) permanentRedirect(encodeURI(service.path))
  return service
}

export async function generateMetadata(props: ServicePageProps) {
  const { seo, picture, sharingPhoto, label } = await findService(props)
  return pageMetadata({
    ...seo,
    picture: picture.name,
    image: sharingPhoto ? { ...SHARING_IMAGE, url: sharingPhoto, alt: label } : undefined,
  })
}

export default async function ServicePage(props: ServicePageProps) {
  const service = await findService(props)
  const { pages } = await loadCatalogue()
  return (
    <>
      <ServiceDetail clinic={await loadClinic()} service={service} services={pages} />
      <NextSunnahDays serviceId={service.id} />
    </>
  )
}
