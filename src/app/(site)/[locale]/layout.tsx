import type { ReactNode } from 'react'
import { loadClinic, loadServiceLinks } from '@/app/load'
import { SiteDocument } from '@/features/shell/site-document'

// A save refreshes this instance at once; this is for other instances, and for scheduled posts.
export const revalidate = 30
export const generateStaticParams = () => []

export default async function SiteLayout({ children }: { children: ReactNode }) {
  const [clinic, services] = await Promise.all([loadClinic(), loadServiceLinks()])
  return (
    <SiteDocument clinic={clinic} services={services}>
      {children}
    </SiteDocument>
  )
}
