import { pageMetadata } from '@/app/(site)/page-metadata'
import { loadClinic } from '@/app/load'
import { termsPolicy } from '@/content/policies/policy-terms'
import { PolicyPage } from '@/features/policies/policy-page'

const PAGE = { path: '/terms', title: 'Terms and Conditions' }

export const generateMetadata = () =>
  pageMetadata({
    ...PAGE,
    description:
      'The terms for using this site and booking an appointment, with our health disclaimer.',
  })

export default async function TermsPage() {
  const clinic = await loadClinic()
  return <PolicyPage {...PAGE} clinic={clinic} policy={termsPolicy(clinic)} />
}
