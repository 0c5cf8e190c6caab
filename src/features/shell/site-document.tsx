import '@/ui/theme.css'
import type { ReactNode } from 'react'
import type { ClinicView } from '@/domain/clinic'
import { button } from '@/ui/controls/button'
import { fontVariables } from '@/ui/fonts/fonts'
import { ActionBar } from './action-bar'
import { ClinicPhoneProvider } from './clinic-phone'
import { FirstScreenFirst } from './first-screen-first'
import { Footer } from './footer'
import { Header } from './header'
import { ScrollToTop } from './scroll-to-top'

export function SiteDocument({ clinic, children }: { clinic: ClinicView; children: ReactNode }) {
  return (
    <html lang="en-IN" className={fontVariables}>
      <body className="flex min-h-dvh flex-col">
        <a
          href="#content"
          className={button('primary', 'fixed top-2 left-2 z-50 not-focus:-translate-y-24')}
        >
          Skip to content
        </a>
        <FirstScreenFirst />
        <Header clinic={clinic} />
        <main id="content" className="grow">
          <ClinicPhoneProvider value={clinic.phone}>{children}</ClinicPhoneProvider>
        </main>
        <Footer clinic={clinic} />
        <ActionBar clinic={clinic} />
        <ScrollToTop />
      </body>
    </html>
  )
}
