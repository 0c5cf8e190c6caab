import { figuresReview, launchReviews, reviewLinks, settingPath } from '@/content/launch-reviews'
import { readPricePairs } from '@/server/catalogue/price-pairs'
import { readServices } from '@/server/catalogue/read-services'
import { unfinishedDetails } from '@/server/clinic/unfinished-details'
import { webhookFlag } from '@/server/db/flags'
import type { Deps } from '@/server/deps'
import { readPageIds } from '@/server/pages/read-page-ids'
import { readStatedFigures } from '@/server/pages/read-stated-figures'
import { readSchedule } from '@/server/schedule/read-schedule'
import { readForms } from '@/server/screening/read-forms'

const toDetail = ({ path, label }: { path: string; label: string }) => ({
  label,
  href: settingPath('clinic', path),
})

/** What is still to do before the site takes real patients. */
export async function readChecklist({ payload, db, settings }: Deps) {
  const [clinic, schedule, services, pages, forms, webhook] = await Promise.all([
    payload.findGlobal({ slug: 'clinic', depth: 0 }),
    readSchedule(db),
    readServices(db),
    readPageIds({ payload }),
    readForms(db),
    db.flags.findOne({ _id: webhookFlag(settings.RAZORPAY_KEY_ID) }),
  ])
  const { empty, wrong } = unfinishedDetails(clinic)
  const links = reviewLinks(services, pages, forms.offered)
  const reviewed = clinic.launchReviewed ?? []
  const figures =
    !reviewed.includes('figures') && figuresReview(services, await readStatedFigures(db))
  const paysOnline = schedule.feePaise > 0
  return {
    reviewed,
    pricePairs: await readPricePairs(db),
    faults: [
      empty.length > 0 && { text: 'Fill in under Clinic details:', links: empty.map(toDetail) },
      wrong.length > 0 && { text: 'Correct under Clinic details:', links: wrong.map(toDetail) },
      paysOnline &&
        !settings.RAZORPAY_KEY_ID.startsWith('rzp_live_') && {
          text: 'Razorpay is on test keys, so no money is taken. Until the live keys come, a fee of 0 under Hours and fee lets patients book and pay at the clinic.',
          links: [{ label: 'Change the fee', href: settingPath('schedule', 'feePaise') }],
        },
      paysOnline &&
        !webhook && {
          text: 'No webhook has arrived from Razorpay with these keys. Set it up in Razorpay’s dashboard, then make one booking.',
          links: [{ label: 'Make a booking', href: '/booking' }],
        },
    ].filter((fault) => fault !== false),
    reviews: [
      ...Object.entries(launchReviews(schedule, services, forms.offered)).flatMap(([key, text]) =>
        !text || reviewed.includes(key) ? [] : { key, text, links: links[key] ?? [] },
      ),
      ...(figures ? [figures] : []),
    ],
  }
}

export type Checklist = Awaited<ReturnType<typeof readChecklist>>
