import { launchReviews } from '@/content/launch-reviews'
import { readServices } from '@/server/catalogue/read-services'
import { webhookFlag } from '@/server/db/flags'
import type { Deps } from '@/server/deps'
import { readSchedule } from '@/server/schedule/read-schedule'

/** What is still to do before the site takes real patients. */
export async function readChecklist({ payload, db, settings }: Deps) {
  const [clinic, schedule, services, webhook] = await Promise.all([
    payload.findGlobal({ slug: 'clinic', depth: 0 }),
    readSchedule(db),
    readServices(db),
    db.flags.findOne({ _id: webhookFlag(settings.RAZORPAY_KEY_ID) }),
  ])
  const facts = {
    phone: clinic.phone,
    'e-mail address': clinic.email,
    'company name': clinic.company,
    street: clinic.address.street,
    'doctor’s name': clinic.doctor.name,
    'doctor’s registration': clinic.doctor.registration,
  }
  const empty = Object.entries(facts).flatMap(([name, value]) => (value ? [] : name))
  const reviewed = clinic.launchReviewed ?? []
  const paysOnline = schedule.feePaise > 0
  return {
    reviewed,
    faults: [
      empty.length > 0 && `Fill in under Clinic details: ${empty.join(', ')}.`,
      paysOnline &&
        !settings.RAZORPAY_KEY_ID.startsWith('rzp_live_') &&
        'Razorpay is on test keys, so no money is taken. Until the live keys come, a fee of 0 under Hours and fee lets patients book and pay at the clinic.',
      paysOnline &&
        !webhook &&
        'No webhook has arrived from Razorpay with these keys. Set it up in Razorpay’s dashboard, then make one booking.',
    ].filter((fault) => fault !== false),
    reviews: Object.entries(launchReviews(schedule, services)).flatMap(([key, text]) =>
      !text || reviewed.includes(key) ? [] : { key, text },
    ),
  }
}

export type Checklist = Awaited<ReturnType<typeof readChecklist>>
