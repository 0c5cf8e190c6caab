import Link from 'next/link'
import { connection } from 'next/server'
import { SiteDocument } from '@/features/shell/site-document'
import { button } from '@/ui/button'
import { Section } from '@/ui/section'
import { loadClinic } from './load'

export const metadata = { title: 'Page not found' }

export default async function GlobalNotFound() {
  // The header and footer need the database, which the build does not have.
  await connection()
  return (
    <SiteDocument clinic={await loadClinic()}>
      <Section>
        <h1 className="text-hero">Oops! Page not found</h1>
        <Link href="/" className={button('primary', 'mt-8')}>
          Return to Home
        </Link>
      </Section>
    </SiteDocument>
  )
}
