import { keywordsOf, linesOf, rowsOf } from '@/domain/catalogue/copy'
import { fillCopy } from '@/domain/catalogue/placeholders'
import { bookingPathOf, USUAL_MINUTES } from '@/domain/catalogue/service'
import {
  describeDuration,
  servicePath,
  USUAL_DRAWING,
  type PricedService,
  type ServicePage,
} from '@/domain/catalogue/service-page'
import type { ClinicView } from '@/domain/clinic'
import { sharingPhotoPath } from '@/domain/sharing-image'
import type { Service } from '@/payload-types'
import { toPhoto } from '@/server/media/to-photo'

/** A draft is not validated, so in a preview even a required field may be empty. */
export const toPricedService = (service: Service): PricedService => ({
  id: service.id,
  label: service.label || 'New service',
  pricePaise: service.pricePaise ?? null,
  withSteamPaise: service.withSteamPaise ?? null,
  addOn: !!service.addOn,
  bookingHref:
    service.bookableOnline && !service.addOn ? bookingPathOf(service.key ?? service.id) : null,
})

function pictureOf({ drawing, photo }: Service, { photos }: ClinicView) {
  const [name, own] = [drawing ?? USUAL_DRAWING, toPhoto(photo)]
  return {
    picture: { name, photos: { [name]: own ?? photos[name] } },
    sharingPhoto: own && photo && typeof photo === 'object' ? sharingPhotoPath(photo) : null,
  }
}

export function toServicePage(service: Service, clinic: ClinicView): ServicePage | null {
  if (!service.slug) return null
  const priced = toPricedService(service)
  const words = fillCopy(service, clinic)
  const path = servicePath(service.slug)
  const { area, city } = clinic.address
  return {
    ...priced,
    ...pictureOf(service, clinic),
    key: service.key ?? service.id,
    slug: service.slug,
    slugs: service.slugs ?? [],
    path,
    hasCard: !!service.hasCard,
    onHome: !!service.onHome,
    duration: priced.addOn
      ? null
      : describeDuration(service.minutes || USUAL_MINUTES, service.shortestMinutes),
    unaniName: words.unaniName ?? '',
    summary: words.summary ?? '',
    about: linesOf(words.about),
    benefits: rowsOf(words.benefits),
    process: rowsOf(words.process),
    conditions: linesOf(words.conditions),
    notSuitable: linesOf(words.notSuitable),
    aftercare: linesOf(words.aftercare),
    seo: {
      path,
      name: priced.label,
      title: words.seoTitle || `${priced.label} in ${city}`,
      description:
        words.seoDescription ||
        words.summary ||
        `${priced.label} at ${clinic.name} in ${area}, ${city}, and how to book it.`,
      keywords: keywordsOf(words.keywords),
    },
  }
}
