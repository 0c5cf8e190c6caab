import { rowsOf } from '@/domain/catalogue/copy'
import type { PictureName } from '@/domain/catalogue/pictures'
import { isOfferedOnline, type Service } from '@/domain/catalogue/service'
import type { ClinicView } from '@/domain/clinic'
import type { Page } from '@/payload-types'

export type PageKey = Page['key']

/** The pages whose words the owner edits. `name` is what breadcrumbs and the admin call each. */
export const PAGES = {
  home: { path: '/', name: 'Home', picture: 'hero' },
  about: { path: '/about', name: 'About Us', picture: 'about' },
  benefits: { path: '/benefits', name: 'Benefits', picture: 'benefits' },
  unani: { path: '/unani-healthcare', name: 'Unani Healthcare', picture: 'unani' },
  cupping: { path: '/cupping-therapy', name: 'Cupping Therapy', picture: 'cupping' },
  acupressure: {
    path: '/acupressure-therapy',
    name: 'Acupressure Therapy',
    picture: 'acupressure',
  },
  regimen: {
    path: '/greek-regimen-therapy',
    name: 'Greek Regimen Therapy',
    picture: 'greek-regimen',
  },
  detox: { path: '/full-body-detox', name: 'Full Body Detox', picture: 'detox' },
  prices: { path: '/services', name: 'Services and Prices', picture: undefined },
  terms: { path: '/terms', name: 'Terms and Conditions', picture: undefined },
  privacy: { path: '/privacy', name: 'Privacy Policy', picture: undefined },
  refund: { path: '/refund', name: 'Refund and Return Policy', picture: undefined },
} satisfies Record<PageKey, { path: string; name: string; picture?: PictureName }>

export const isPageKey = (key: unknown): key is PageKey =>
  typeof key === 'string' && Object.hasOwn(PAGES, key)

/** A page's own sections. */
export type PageCopy<Key extends PageKey> = NonNullable<Page[Key]>

/** A page as the site shows it, with the settings filled into its text. */
export interface PageView<Key extends PageKey = PageKey> {
  path: string
  name: string
  picture?: PictureName
  /** For search engines. */
  title?: string
  description: string
  keywords?: string[]
  copy: PageCopy<Key>
  /** What the page books, less whatever is no longer offered online. The first is preselected. */
  services: Service[]
  /** Every service, for the cards that name one. */
  catalogue: Service[]
}

export interface PageProps<Key extends PageKey> {
  clinic: ClinicView
  page: PageView<Key>
}

export interface Heading {
  eyebrow?: string | null
  title: string
  intro?: string | null
}

export interface Points extends Heading {
  points?: { title: string; text: string }[] | null
}

/** The cards to show, each with the service that it names. A retired service's card is left out. */
export const withServices = <Card extends { title: string; service?: unknown }>(
  cards: Card[] | null | undefined,
  catalogue: Service[],
) =>
  rowsOf(cards)
    .map(({ service, ...card }) => ({
      ...card,
      service: catalogue.find(({ id }) => id === service),
    }))
    .filter(({ service }) => !service?.retired)

/** The treatment cards of a therapy page. `service` is set where a card books one of its own. */
export const treatmentsOf = ({ copy, catalogue }: PageView<'unani' | 'acupressure'>) =>
  withServices(copy.treatments.cards, catalogue).map(({ service, ...card }) => ({
    ...card,
    service: service && isOfferedOnline(service) ? service : undefined,
  }))

export type Treatment = ReturnType<typeof treatmentsOf>[number]

/** What a programme's form offers. If the page names nothing that is still offered, everything. */
export const formServices = ({ services, catalogue }: PageView<'regimen' | 'detox'>) =>
  services.length > 0 ? services : catalogue.filter(isOfferedOnline)
