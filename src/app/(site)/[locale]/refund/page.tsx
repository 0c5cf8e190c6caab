import { pageMetadata } from '@/app/(site)/page-metadata'
import { loadClinic } from '@/app/load'
import { refundPolicy } from '@/content/policies/policy-refund'
import { PolicyPage } from '@/features/policies/policy-page'

const PAGE = { path: '/refund', title: 'Refund and Return Policy' }

export const generateMetadata = () =>
  pageMetadata({
    ...PAGE,
    description: 'How to move or cancel an appointment, and when and how a payment is refunded.',
  })

export default async function RefundPage() {
  const clinic = await loadClinic()
  return <PolicyPage {...PAGE} clinic={clinic} policy={refundPolicy(clinic.feePaise)} />
}
