import type { ClinicView } from '@/domain/clinic'
import { unquote } from '@/domain/clinic-details/facts'
import { mapLinks, readFacebook, readInstagram, readMapPlace } from '@/domain/clinic-details/links'
import { readStored } from '@/domain/clinic-details/reading'
import { consentWording } from '@/domain/messages/consent'
import type { Deps } from '@/server/deps'
import { toPhoto } from '@/server/media/to-photo'
import { formatPhone } from '@/server/phone'
import { readSchedule } from '@/server/schedule/read-schedule'
import { readTeam } from '@/server/schedule/read-team'
import { usesWhatsApp } from '@/server/settings'
import { toBrand } from './to-brand'

/** A local trial's placeholders for empty settings. All are plainly not real. */
const PLACEHOLDERS = {
  phone: { e164: '+910000000000', display: '+91 00000 00000' },
  email: 'clinic@example.com',
  company: '[Company name] Private Limited',
  doctor: '[Doctor’s name]',
  registration: '[Registration number]',
  instagram: 'https://www.instagram.com/',
  facebook: 'https://www.facebook.com/',
}

const toNumber = (e164: string) => ({ e164, display: formatPhone(e164) })

export async function readClinic({ payload, db, settings }: Deps): Promise<ClinicView> {
  const [clinic, schedule, practitioners] = await Promise.all([
    payload.findGlobal({ slug: 'clinic', depth: 1 }),
    readSchedule(db),
    readTeam(payload),
  ])
  const placeholder: Partial<typeof PLACEHOLDERS> = settings.trial ? PLACEHOLDERS : {}
  const { street, area, city, postalCode } = clinic.address
  const line = [street, area, `${city} ${postalCode}`].filter(Boolean).join(', ')
  // With one of the two numbers given, it serves for both.
  const called = clinic.phone || clinic.whatsApp
  const phone = called ? toNumber(called) : placeholder.phone

  return {
    trial: settings.trial,
    siteUrl: settings.SITE_URL,
    name: clinic.name,
    tagline: clinic.tagline,
    brand: toBrand(clinic),
    kpmeNumber: clinic.kpmeNumber || null,
    gstin: clinic.gstin || null,
    company: clinic.company || (placeholder.company ?? null),
    phone: phone
      ? { ...phone, whatsApp: clinic.whatsApp ? toNumber(clinic.whatsApp) : phone }
      : null,
    email: clinic.email || (placeholder.email ?? null),
    address: { street: street || null, area, city, postalCode, line },
    ...mapLinks(readStored(clinic.mapPlace, readMapPlace), line),
    social: [
      {
        label: 'Instagram',
        url: readStored(clinic.instagramUrl, readInstagram) ?? placeholder.instagram,
      },
      {
        label: 'Facebook',
        url: readStored(clinic.facebookUrl, readFacebook) ?? placeholder.facebook,
      },
    ].flatMap(({ label, url }) => (url ? { label, url } : [])),
    reviewsUrl: clinic.reviewsUrl || null,
    doctor: {
      name: clinic.doctor.name || (placeholder.doctor ?? null),
      qualifications: clinic.doctor.qualifications,
      registration: clinic.doctor.registration || (placeholder.registration ?? null),
      yearsOfExperience: clinic.doctor.yearsOfExperience,
      photo: toPhoto(clinic.doctor.photo),
    },
    practitioners,
    hasWomanPractitioner:
      practitioners.length > 0
        ? practitioners.some(({ sex }) => sex === 'woman')
        : !!clinic.hasWomanPractitioner,
    videos: (clinic.videos ?? []).map(({ title, youtubeId }) => ({ title, youtubeId })),
    testimonials: (clinic.testimonials ?? []).map(({ quote, name, title }) => ({
      quote: unquote(quote),
      name,
      title: title || null,
    })),
    photos: Object.fromEntries(
      (clinic.photos ?? []).flatMap(({ place, image }) => {
        const photo = toPhoto(image)
        return photo ? [[place, photo] as const] : []
      }),
    ),
    gallery: (clinic.gallery ?? []).flatMap((picture) => toPhoto(picture) ?? []),
    retentionMonths: clinic.retentionMonths,
    feePaise: schedule.feePaise,
    checkoutUrl: settings.RAZORPAY_CHECKOUT_URL,
    whatsAppConsent: usesWhatsApp(settings) ? consentWording(clinic.name) : null,
    hours: schedule.hours,
    startEveryMinutes: schedule.startEveryMinutes,
    notice: schedule.notice,
    freeChangeHours: schedule.freeChangeHours,
    hijriAdjustment: schedule.hijriAdjustment,
  }
}
