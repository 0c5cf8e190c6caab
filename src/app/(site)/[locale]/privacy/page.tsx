import { pageMetadata } from '@/app/(site)/page-metadata'
import { loadClinic } from '@/app/load'
import { privacyPolicy } from '@/content/policies/policy-privacy'
import { PolicyPage } from '@/features/policies/policy-page'

const PAGE = { path: '/privacy', title: 'Privacy Policy' }

export const generateMetadata = () =>
  pageMetadata({
    ...PAGE,
    description:
      'What this site collects, who sees it, which cookies it sets, and how to ask for a copy or deletion.',
  })

export default async function PrivacyPage() {
  const clinic = await loadClinic()
  return <PolicyPage {...PAGE} clinic={clinic} policy={privacyPolicy(clinic)} />
}
