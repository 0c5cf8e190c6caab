import '@/ui/theme.css'
import type { ReactNode } from 'react'
import { serviceMenu } from '@/content/navigation'
import { brandFilePath } from '@/domain/brand/brand'
import { paletteVariables } from '@/domain/brand/palette'
import type { ServiceLink } from '@/domain/catalogue/service-page'
import type { ClinicView } from '@/domain/clinic'
import { button } from '@/ui/controls/button'
import { fontVariables } from '@/ui/fonts/fonts'
import { ActionBar } from './action-bar/action-bar'
import { AnchorHistory } from './anchor-history'
import { ClinicPhoneProvider } from './clinic-phone'
import { FirstScreenFirst } from './first-screen-first'
import { Footer } from './footer'
import { Header } from './header/header'
import { RememberArrival } from './remember-arrival'
import { ScrollToTop } from './scroll-to-top'

interface SiteDocumentProps {
  clinic: ClinicView
  services: ServiceLink[]
  children: ReactNode
}

export function SiteDocument({ clinic, services, children }: SiteDocumentProps) {
  const { brand } = clinic
  return (
    <html lang="en-IN" className={fontVariables} style={paletteVariables(brand.palette)}>
      <body className="flex min-h-dvh flex-col">
        <meta name="theme-color" content={brand.palette.forest} />
        <link rel="icon" type="image/png" href={brandFilePath('favicon.ico', brand)} />
        <link rel="apple-touch-icon" href={brandFilePath('apple-icon.png', brand)} />
        <a
          href="#content"
          className={button('primary', 'fixed top-2 left-2 z-50 not-focus:-translate-y-24')}
        >
          Skip to content
        </a>
        <RememberArrival />
        <FirstScreenFirst />
        <Header clinic={clinic} services={serviceMenu(services.filter(({ inMenu }) => inMenu))} />
        <main id="content" className="grow">
          <ClinicPhoneProvider value={clinic.phone}>{children}</ClinicPhoneProvider>
        </main>
        <Footer
          clinic={clinic}
          services={serviceMenu(services.filter(({ inFooter }) => inFooter))}
        />
        <ActionBar clinic={clinic} />
        <ScrollToTop />
        <AnchorHistory />
      </body>
    </html>
  )
}
