import clsx from 'clsx'
import Link from 'next/link'
import { SMALL_PRINT_LINKS, type NavLink } from '@/content/navigation'
import { isWordmark } from '@/domain/brand/brand'
import { registrationLines, type ClinicView } from '@/domain/clinic'
import { describeTimetable } from '@/domain/schedule/opening-hours'
import { Logo } from '@/ui/clinic/logo'
import { OpeningHours } from '@/ui/clinic/opening-hours'

const LINK = 'inline-block py-1.5 wrap-anywhere underline-offset-4 hover:text-white hover:underline'

/** An uploaded logo is drawn for a light ground, so it gets one. */
function Signature({ clinic: { name, brand } }: { clinic: ClinicView }) {
  return (
    <p className="flex items-center gap-3 font-display text-ivory">
      <Logo
        logo={brand.logo}
        className={
          brand.logo
            ? 'h-16 w-auto rounded-lg bg-ivory object-contain p-2'
            : 'h-11 shrink-0 text-brass-light'
        }
      />
      <span
        className={clsx(
          'wrap-anywhere',
          name.length > 14 ? 'text-xl' : 'text-3xl',
          brand.logo && isWordmark(brand.logo) && 'sr-only',
        )}
      >
        {name}
      </span>
    </p>
  )
}

export function Footer({ clinic, services }: { clinic: ClinicView; services: NavLink[] }) {
  const reviews = clinic.reviewsUrl ? [{ label: 'Google reviews', url: clinic.reviewsUrl }] : []
  return (
    <footer className="on-dark bg-forest-deep print:hidden">
      <div className="relative h-8 border-y border-brass/40">
        <div className="lattice absolute inset-0 [mask-size:30px]! text-brass/70" />
      </div>
      <div className="page-width grid gap-10 py-14 sm:grid-cols-2 lg:grid-cols-[1.25fr_1fr_1fr_1fr]">
        <div>
          <Signature clinic={clinic} />
          <p className="mt-4 max-w-xs">
            {clinic.tagline}. Unani medicine, Hijama and acupressure in {clinic.address.city}.
          </p>
          <ul className="mt-3 flex flex-wrap gap-x-5 empty:hidden">
            {[...clinic.social, ...reviews].map(({ label, url }) => (
              <li key={label}>
                <a href={url} target="_blank" rel="noreferrer" className="link inline-block py-1.5">
                  {label}
                </a>
              </li>
            ))}
          </ul>
        </div>
        <nav aria-labelledby="footer-services">
          <h2 id="footer-services" className="eyebrow mb-2">
            Services
          </h2>
          <ul>
            {services.map(({ href, label }) => (
              <li key={href}>
                <Link href={href} prefetch={false} className={LINK}>
                  {label}
                </Link>
              </li>
            ))}
          </ul>
        </nav>
        <div>
          <h2 className="eyebrow mb-2">Visit us</h2>
          <address className="grid justify-items-start not-italic">
            <a href={clinic.directionsUrl} target="_blank" rel="noreferrer" className={LINK}>
              {clinic.address.line}
            </a>
            {clinic.phone && (
              <a href={`tel:${clinic.phone.e164}`} className={LINK}>
                {clinic.phone.display}
              </a>
            )}
            {clinic.email && (
              <a href={`mailto:${clinic.email}`} className={`${LINK} break-all`}>
                {clinic.email}
              </a>
            )}
          </address>
        </div>
        <div>
          <h2 className="eyebrow mb-3.5">Opening hours</h2>
          <OpeningHours lines={describeTimetable(clinic.hours)} />
        </div>
      </div>
      <div className="border-t border-ivory/15">
        <div className="page-width flex flex-wrap items-center justify-between gap-x-8 gap-y-2 py-5 text-sm">
          <p>
            © {clinic.name}.{clinic.company && ` A unit of ${clinic.company}`}
            <span className="flex flex-wrap gap-x-5">
              {registrationLines(clinic).map((line) => (
                <span key={line}>{line}</span>
              ))}
            </span>
          </p>
          <nav aria-label="Policies" className="flex flex-wrap gap-x-5">
            {SMALL_PRINT_LINKS.map(({ href, label }) => (
              <Link key={href} href={href} prefetch={false} className={LINK}>
                {label}
              </Link>
            ))}
            <Link href="/admin" prefetch={false} rel="nofollow" className={LINK}>
              Admin
            </Link>
          </nav>
        </div>
      </div>
    </footer>
  )
}
