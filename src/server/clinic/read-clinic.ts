import type { ClinicView } from '@/domain/clinic'
import type { Deps } from '@/server/deps'
import { toPhoto } from '@/server/media/to-photo'
import { formatPhone } from '@/server/phone'
import { readSchedule } from '@/server/schedule/read-schedule'
import { readTeam } from '@/server/schedule/read-team'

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

export async function readClinic({ payload, db, settings }: Deps): Promise<ClinicView> {
  const [clinic, schedule, practitioners] = await Promise.all([
    payload.findGlobal({ slug: 'clinic', depth: 1 }),
    readSchedule(db),
    readTeam(payload),
  ])
  const placeholder: Partial<typeof PLACEHOLDERS> = settings.trial ? PLACEHOLDERS : {}
  const { street, area, city, postalCode } = clinic.address
  const line = [street, area, `${city} ${postalCode}`].filter(Boolean).join(', ')
  const place = encodeURIComponent(clinic.mapPlace || line)

  return {
    trial: settings.trial,
    siteUrl: settings.SITE_URL,
    name: clinic.name,
    tagline: clinic.tagline,
    company: clinic.company || (placeholder.company ?? null),
    phone: clinic.phone
      ? { e164: clinic.phone, display: formatPhone(clinic.phone) }
      : (placeholder.phone ?? null),
    email: clinic.email || (placeholder.email ?? null),
    address: { street: street || null, area, city, postalCode, line },
    directionsUrl: `https://www.google.com/maps/search/?api=1&query=${place}`,
    mapEmbedUrl: `https://www.google.com/maps?output=embed&q=${place}`,
    social: [
      { label: 'Instagram', url: clinic.instagramUrl || placeholder.instagram },
      { label: 'Facebook', url: clinic.facebookUrl || placeholder.facebook },
    ].flatMap(({ label, url }) => (url ? { label, url } : [])),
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
      quote,
      name,
      title: title || null,
    })),
    photos: Object.fromEntries(
      (clinic.photos ?? []).flatMap(({ place, image }) => {
        const photo = toPhoto(image)
        return photo ? [[place, photo] as const] : []
      }),
    ),
    retentionMonths: clinic.retentionMonths,
    feePaise: schedule.feePaise,
    checkoutUrl: settings.RAZORPAY_CHECKOUT_URL,
    hours: schedule.hours,
    startEveryMinutes: schedule.startEveryMinutes,
    notice: schedule.notice,
    freeChangeHours: schedule.freeChangeHours,
    hijriAdjustment: schedule.hijriAdjustment,
  }
}
