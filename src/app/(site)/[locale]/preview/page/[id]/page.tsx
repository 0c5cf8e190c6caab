import { notFound } from 'next/navigation'
import type { ReactNode } from 'react'
import { AboutScreen } from '@/app/(site)/screens/about'
import { AcupressureScreen } from '@/app/(site)/screens/acupressure'
import { BenefitsScreen } from '@/app/(site)/screens/benefits'
import { CuppingScreen } from '@/app/(site)/screens/cupping'
import { DetoxScreen } from '@/app/(site)/screens/detox'
import { HomeScreen } from '@/app/(site)/screens/home'
import { PolicyScreen } from '@/app/(site)/screens/policy'
import { PricesScreen } from '@/app/(site)/screens/prices'
import { RegimenScreen } from '@/app/(site)/screens/regimen'
import { UnaniScreen } from '@/app/(site)/screens/unani'
import { loadDeps, loadStaff } from '@/app/load'
import type { PageKey } from '@/domain/pages/pages'
import { isAdmin } from '@/domain/staff/roles'
import { readPageIds } from '@/server/pages/read-page-ids'
import { PreviewBanner } from '@/ui/controls/preview-banner'

export const dynamic = 'force-dynamic'

export const metadata = { title: 'Preview', robots: { index: false, follow: false } }

const DRAFTS: Record<PageKey, ReactNode> = {
  home: <HomeScreen draft />,
  about: <AboutScreen draft />,
  benefits: <BenefitsScreen draft />,
  unani: <UnaniScreen draft />,
  cupping: <CuppingScreen draft />,
  acupressure: <AcupressureScreen draft />,
  regimen: <RegimenScreen draft />,
  detox: <DetoxScreen draft />,
  prices: <PricesScreen draft />,
  terms: <PolicyScreen policy="terms" draft />,
  privacy: <PolicyScreen policy="privacy" draft />,
  refund: <PolicyScreen policy="refund" draft />,
}

export default async function PreviewPage({ params }: { params: Promise<{ id: string }> }) {
  if (!isAdmin(await loadStaff())) notFound()
  const { id } = await params
  const page = (await readPageIds(await loadDeps())).find((each) => each.id === id) ?? notFound()
  return (
    <>
      <PreviewBanner />
      {DRAFTS[page.key]}
    </>
  )
}
