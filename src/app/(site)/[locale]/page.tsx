import { clinicJsonLd } from '@/app/(site)/clinic-json-ld'
import { pageMetadata } from '@/app/(site)/page-metadata'
import { loadClinic, loadDeps } from '@/app/load'
import { LatestPosts } from '@/features/blog/latest-posts'
import { BenefitsCarousel } from '@/features/home/benefits-carousel'
import { CoreServices } from '@/features/home/core-services'
import { Hero } from '@/features/home/hero'
import { Programmes } from '@/features/home/programmes'
import { Testimonials } from '@/features/home/testimonials'
import { WhatIsCupping } from '@/features/home/what-is-cupping'
import { logFailure } from '@/server/logging'
import { readLatestPosts } from '@/server/posts/read-posts'
import { BookingCall } from '@/ui/clinic/booking-call'
import { GoogleReviews } from '@/ui/clinic/google-reviews'
import { JsonLd } from '@/ui/json-ld'

export async function generateMetadata() {
  const { address } = await loadClinic()
  return pageMetadata({
    path: '/',
    description: `Unani medicine, Hijama cupping and acupressure in ${address.area}, ${address.city}. Read what each therapy involves, see the prices and book a time online.`,
  })
}

/** The home page still renders if the blog fails. That failure is cached for a minute at most. */
async function loadLatest() {
  const deps = await loadDeps()
  return readLatestPosts(deps, { limit: 3 }).catch((error: unknown) => {
    logFailure(deps, 'The latest posts could not be read', error)
    return null
  })
}

export default async function HomePage() {
  const clinic = await loadClinic()
  return (
    <>
      <Hero clinic={clinic} />
      <CoreServices photos={clinic.photos} />
      <Programmes photos={clinic.photos} />
      <BenefitsCarousel />
      <WhatIsCupping clinic={clinic} />
      <Testimonials clinic={clinic} />
      <GoogleReviews clinic={clinic} />
      <LatestPosts posts={await loadLatest()} />
      <BookingCall clinic={clinic} title="Come and tell us where it hurts">
        Choose a day and a time that suit you. We will call within 24 hours to reconfirm.
      </BookingCall>
      <JsonLd data={clinicJsonLd(clinic)} />
    </>
  )
}
