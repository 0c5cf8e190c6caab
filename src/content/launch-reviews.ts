import type { Service } from '@/domain/catalogue/service'
import { disagrees, type StatedFigure } from '@/domain/catalogue/stated-figures'
import { PAGES, type PageKey } from '@/domain/pages/pages'
import { periodsOn, type Schedule } from '@/domain/schedule/timetable'
import type { NavLink } from './navigation'

/** Opens a settings page with the cursor in that field. */
export const settingPath = (page: 'clinic' | 'schedule', field: string) =>
  `/admin/globals/${page}?field=${field}`

const openOnFriday = (services: Service[]) =>
  services.filter(
    ({ timetable, retired }) => !retired && timetable && periodsOn(timetable, 'friday').length > 0,
  )

/** The services that have a health form. */
type Screened = { id: string; label: string }[]

/** Checks that need a person: someone at the clinic reads each and ticks it off. */
export function launchReviews(
  { hours: clinic }: Schedule,
  services: Service[],
  screened: Screened,
) {
  const onFriday = openOnFriday(services)
  return {
    prices:
      'Check every price and length under Services and prices, with the prices with steam. If two are one therapy at your clinic (the sports massages, say), retire one. The law asks a clinic to publish its charges, and to charge no more.',
    friday:
      periodsOn(clinic, 'friday').length === 0 &&
      onFriday.length > 0 &&
      `The clinic is closed on Friday, but ${new Intl.ListFormat('en-IN').format(onFriday.map(({ label }) => label))} can be booked on Friday.`,
    lastSlot:
      clinic.slotAtClosing &&
      clinic.periods.some(({ closes }) => closes === '20:00') &&
      'The last slot starts at 08:00 PM, which is also closing time.',
    policies:
      'Read the Terms, Privacy and Refund pages. Razorpay reviews them before it gives live keys.',
    clinical:
      'The doctor reads the About, therapy and service pages: what they say of hygiene, aftercare and who should not have a therapy must be this clinic’s practice.',
    screening:
      screened.length > 0 &&
      'The doctor reads each health form: its questions, which answers they must see, and what the patient agrees to. Add one to any other service that may open the skin, such as Cupping Therapy.',
  }
}

/** The check of the pages that give a service another length or price than it has. */
export function figuresReview(services: Service[], stated: StatedFigure[]) {
  const differing = services.flatMap((service) => {
    const found = stated.filter(
      ({ serviceId, figure }) => serviceId === service.id && disagrees(figure, service),
    )
    return found[0] && !service.retired ? { ...service, figure: found[0].figure } : []
  })
  if (differing.length === 0) return null
  const each = differing.map(({ label, figure }) => `“${figure}” for ${label}`)
  return {
    key: 'figures',
    text: `The pages say ${new Intl.ListFormat('en-IN').format(each)}, but the booking form does not. Change the service, or the pages that it lists.`,
    links: differing.map(({ id, label }) => ({ label, href: `/admin/collections/services/${id}` })),
  }
}

type PageIds = { id: string; key: PageKey }[]

const editorLinks = (pages: PageIds, keys: PageKey[]) =>
  pages
    .filter(({ key }) => keys.includes(key))
    .map(({ id, key }) => ({ label: PAGES[key].name, href: `/admin/collections/pages/${id}` }))

/** Where each is read or changed. */
export const reviewLinks = (
  services: Service[],
  pages: PageIds,
  screened: Screened,
): Partial<Record<string, NavLink[]>> => ({
  prices: [{ label: 'Open the list', href: '/admin/collections/services' }],
  friday: openOnFriday(services).map(({ id, label }) => ({
    label: `Change the hours of ${label}`,
    href: `/admin/collections/services/${id}?field=hours.periods`,
  })),
  lastSlot: [{ label: 'Change it', href: settingPath('schedule', 'clinicHours.slotAtClosing') }],
  screening: screened.map(({ id, label }) => ({
    label,
    href: `/admin/collections/services/${id}?field=consentText`,
  })),
  policies: editorLinks(pages, ['terms', 'privacy', 'refund']),
  clinical: [
    ...editorLinks(pages, [
      'about',
      'benefits',
      'unani',
      'cupping',
      'acupressure',
      'regimen',
      'detox',
    ]),
    { label: 'Services', href: '/admin/collections/services' },
  ],
})
