import { formatPaise } from '@/domain/money/paise'
import type { Timetable } from '@/domain/schedule/timetable'
import { cleanLine } from '@/domain/typed-text'

/** The length of a visit whose service is not in the catalogue, or that was booked before lengths. */
export const USUAL_MINUTES = 60

/** What the booking form needs of a service. */
export interface ServiceChoice {
  id: string
  label: string
  minutes: number
  pricePaise: number | null
  /** Listed first in the form. */
  featured: boolean
  /** Its calendar marks the Sunnah days. */
  sunnahDays: boolean
  /** Null keeps the clinic's hours. */
  timetable: Timetable | null
}

/** A service as it was last published. */
export interface Service extends ServiceChoice {
  cleaningMinutes: number
  withSteamPaise: number | null
  /** Names it in a link, and outlasts a renaming. */
  key: string
  slug: string | null
  /** Every label that it answers to. */
  labels: string[]
  /** An extra on a visit, such as a cup, and not a visit itself. */
  addOn: boolean
  bookableOnline: boolean
  /** Unpublished: its visits stand, and no new one is offered. */
  retired: boolean
}

export const labelKey = (label: string) => cleanLine(label).toLowerCase()

/** Gives a function from any label, present or earlier, to its service. */
export function indexByLabel<Labelled extends Pick<Service, 'labels'>>(services: Labelled[]) {
  const index = new Map(
    services.flatMap((service) => service.labels.map((label) => [labelKey(label), service])),
  )
  return (label = '') => index.get(labelKey(label))
}

export const isOfferedAtDesk = ({ retired, addOn }: Service) => !retired && !addOn
export const isOfferedOnline = (service: Service) =>
  isOfferedAtDesk(service) && service.bookableOnline

export const bookingPathOf = (key: string) => `/booking?service=${key}`

export const bookingPath = (service?: Service) =>
  service && isOfferedOnline(service) ? bookingPathOf(service.key) : '/booking'

/** The service that a link's `?service=` names. A link written by hand may use the slug or the label. */
export const linkedService = (services: Service[], name: unknown) =>
  typeof name === 'string'
    ? (services.find(({ key }) => key === name) ??
      services.find(({ slug }) => slug === name) ??
      indexByLabel(services)(name))
    : undefined

export function toChoice(service: Service): ServiceChoice {
  const { id, label, minutes, pricePaise, featured, sunnahDays, timetable } = service
  return { id, label, minutes, pricePaise, featured, sunnahDays, timetable }
}

/** 'Dry Cupping · 60 min · ₹1,500' */
export const describeChoice = ({ label, minutes, pricePaise, featured }: ServiceChoice) =>
  featured && pricePaise === null
    ? label
    : [label, `${minutes} min`, pricePaise !== null && formatPaise(pricePaise)]
        .filter(Boolean)
        .join(' · ')
