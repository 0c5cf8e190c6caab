import type { Brand } from './brand/brand'
import type { Photo, PictureName } from './catalogue/pictures'
import type { TeamMember } from './schedule/practitioner'
import type { Notice, Timetable } from './schedule/timetable'

export interface ClinicPhone {
  e164: string
  display: string
  /** Where a chat goes: this number, unless WhatsApp has one of its own. */
  whatsApp: { e164: string; display: string }
}

/** The clinic's settings as pages show them. What staff left empty is null, or absent from its list. */
export interface ClinicView {
  /** A local trial, where placeholders and samples stand in for what is empty. */
  trial: boolean
  siteUrl: string
  name: string
  tagline: string
  brand: Brand
  company: string | null
  kpmeNumber: string | null
  gstin: string | null
  phone: ClinicPhone | null
  email: string | null
  address: { street: string | null; area: string; city: string; postalCode: string; line: string }
  directionsUrl: string
  mapEmbedUrl: string
  social: { label: string; url: string }[]
  reviewsUrl: string | null
  doctor: {
    name: string | null
    qualifications: string
    registration: string | null
    yearsOfExperience: number
    photo: Photo | null
  }
  /** Those in service. */
  practitioners: TeamMember[]
  hasWomanPractitioner: boolean
  videos: { title: string; youtubeId: string }[]
  testimonials: { quote: string; name: string; title: string | null }[]
  photos: Partial<Record<PictureName, Photo>>
  gallery: Photo[]
  retentionMonths: {
    abandonedPayments: number
    contactMessages: number
    mail: number
    clinicalRecords: number
  }
  feePaise: number
  checkoutUrl: string
  /** The words that a patient agrees to. Null if the clinic sends no WhatsApp messages. */
  whatsAppConsent: string | null
  hours: Timetable
  startEveryMinutes: number
  notice: Notice
  /** For a booking made now. */
  freeChangeHours: number
  hijriAdjustment: number
}

export const registrationLines = ({ kpmeNumber, gstin }: ClinicView) =>
  [kpmeNumber && `KPME registration ${kpmeNumber}`, gstin && `GSTIN ${gstin}`].flatMap(
    (line) => line || [],
  )

/** What a bill should show of the clinic, and the owner has not entered. */
export function missingFromBills({ kpmeNumber, doctor }: ClinicView) {
  const details = {
    'KPME number': kpmeNumber,
    'doctor’s name': doctor.name,
    'doctor’s registration': doctor.registration,
  }
  return Object.entries(details).flatMap(([name, value]) => (value ? [] : name))
}

export function whatsAppLink(phone: string, message: string) {
  return `https://wa.me/${phone.replace(/\D/g, '')}?text=${encodeURIComponent(message)}`
}
