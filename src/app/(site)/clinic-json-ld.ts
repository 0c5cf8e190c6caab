import type { DayOfWeek, MedicalClinic, WithContext } from 'schema-dts'
import type { ClinicView } from '@/domain/clinic'
import type { Weekday } from '@/domain/clinic-time'
import { CURRENCY } from '@/domain/money/paise'
import { sharingImagePath } from '@/domain/sharing-image'

const DAYS: Record<Weekday, DayOfWeek> = {
  monday: 'Monday',
  tuesday: 'Tuesday',
  wednesday: 'Wednesday',
  thursday: 'Thursday',
  friday: 'Friday',
  saturday: 'Saturday',
  sunday: 'Sunday',
}

export function clinicJsonLd(clinic: ClinicView): WithContext<MedicalClinic> {
  const { street, area, city, postalCode } = clinic.address
  const absolute = (path: string) => new URL(path, clinic.siteUrl).href
  return {
    '@context': 'https://schema.org',
    '@type': 'MedicalClinic',
    '@id': absolute('/#clinic'),
    url: absolute('/'),
    name: clinic.name,
    slogan: clinic.tagline,
    legalName: clinic.company ?? undefined,
    telephone: clinic.phone?.e164,
    email: clinic.email ?? undefined,
    logo: absolute('/logo.png'),
    image: absolute(sharingImagePath('hero')),
    address: {
      '@type': 'PostalAddress',
      streetAddress: [street, area].filter(Boolean).join(', '),
      addressLocality: city,
      postalCode,
      addressCountry: 'IN',
    },
    hasMap: clinic.directionsUrl,
    sameAs: clinic.social.map(({ url }) => url),
    currenciesAccepted: CURRENCY,
    openingHoursSpecification: clinic.hours.periods.map(({ days, opens, closes }) => ({
      '@type': 'OpeningHoursSpecification',
      dayOfWeek: days.map((day) => DAYS[day]),
      opens,
      closes,
    })),
  }
}
