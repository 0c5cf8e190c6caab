import { notFound } from 'next/navigation'
import { loadPage } from '@/app/(site)/screens/load-page'
import { NextSunnahDays } from '@/app/(site)/screens/next-sunnah-days'
import { loadClinic, loadDeps, loadStaff } from '@/app/load'
import { isAdmin } from '@/domain/staff/roles'
import { ServiceDetail } from '@/features/services/service-detail'
import { ServicesList } from '@/features/services/services-list'
import { readCatalogue } from '@/server/catalogue/read-catalogue'
import { PreviewBanner } from '@/ui/controls/preview-banner'

export const dynamic = 'force-dynamic'

export const metadata = { title: 'Preview', robots: { index: false, follow: false } }

/** The newest draft's page or, if it has none, the price chart with the draft on it. */
export default async function ServicePreview({ params }: { params: Promise<{ id: string }> }) {
  const [{ id }, deps, clinic, user] = await Promise.all([
    params,
    loadDeps(),
    loadClinic(),
    loadStaff(),
  ])
  if (!isAdmin(user)) notFound()
  const draft = await deps.payload.findByID({
    collection: 'services',
    id,
    draft: true,
    depth: 1,
    disableErrors: true,
  })
  const catalogue = await readCatalogue(deps, clinic, draft ?? notFound())
  const page = catalogue.pages.find((each) => each.id === id)
  return (
    <>
      <PreviewBanner />
      {page ? (
        <>
          <ServiceDetail clinic={clinic} service={page} services={catalogue.pages} />
          <NextSunnahDays serviceId={id} />
        </>
      ) : (
        <ServicesList {...await loadPage('prices')} {...catalogue} />
      )}
    </>
  )
}
