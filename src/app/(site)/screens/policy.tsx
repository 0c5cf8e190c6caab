import { PolicyPage } from '@/features/policies/policy-page'
import { loadPage, type ScreenProps } from './load-page'

export async function PolicyScreen({
  policy,
  draft,
}: ScreenProps & { policy: 'terms' | 'privacy' | 'refund' }) {
  return <PolicyPage {...await loadPage(policy, draft)} />
}
