import { connection } from 'next/server'
import { SiteDocument } from '@/features/shell/site-document'
import { NotFoundScreen } from '@/ui/layout/not-found-screen'
import { loadClinic, loadServiceLinks } from './load'

export const metadata = { title: 'Page not found' }

export default async function GlobalNotFound() {
  // The header and footer need the database, which the build does not have.
  await connection()
  return (
    <SiteDocument clinic={await loadClinic()} services={await loadServiceLinks()}>
      <NotFoundScreen />
    </SiteDocument>
  )
}
