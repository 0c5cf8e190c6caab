import { clinicJsonLd } from '@/app/(site)/clinic-json-ld'
import { loadCatalogue, loadDeps } from '@/app/load'
import { LatestPosts } from '@/features/blog/latest-posts'
import { BenefitsCarousel } from '@/features/home/benefits-carousel'
import { CoreServices } from '@/features/home/core-services'
import { Hero } from '@/features/home/hero'
import { Programmes } from '@/features/home/programmes'
import { Testimonials } from '@/features/home/testimonials'
import { WhatIsCupping } from '@/features/home/what-is-cupping'
import { logFailure } from '@/server/logging'
import { readLatestPosts } from '@/server/posts/read-posts'
import { GoogleReviews } from '@/ui/clinic/google-reviews'
import { JsonLd } from '@/ui/json-ld'
import { ClosingCall } from '@/ui/pages/closing-call'
import { loadPage, type ScreenProps } from './load-page'
import { NextSunnahDays } from './next-sunnah-days'

/** The home page still renders if the blog fails. That failure is cached for a minute at most. */
async function loadLatest() {
  const deps = await loadDeps()
  return readLatestPosts(deps, { limit: 3 }).catch((error: unknown) => {
    logFailure(deps, 'The latest posts could not be read', error)
    return null
  })
}

export async function HomeScreen({ draft }: ScreenProps) {
  const [{ clinic, page }, benefits, posts, { pages }] = await Promise.all([
    loadPage('home', draft),
    loadPage('benefits'),
    loadLatest(),
    loadCatalogue(),
  ])
  const { copy } = page
  return (
    <>
      <Hero clinic={clinic} copy={copy.hero} />
      <CoreServices photos={clinic.photos} copy={copy.therapies} services={pages} />
      <Programmes photos={clinic.photos} copy={copy.programmes} />
      <BenefitsCarousel heading={copy.benefits} reasons={benefits.page.copy.reasons} />
      <WhatIsCupping clinic={clinic} copy={copy} />
      <NextSunnahDays />
      <Testimonials clinic={clinic} heading={copy.testimonials} />
      <GoogleReviews clinic={clinic} />
      <LatestPosts posts={posts} />
      <ClosingCall clinic={clinic} page={page} />
      <JsonLd data={clinicJsonLd(clinic)} />
    </>
  )
}
