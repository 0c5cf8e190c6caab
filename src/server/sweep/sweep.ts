import { setMaxListeners } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { SECOND } from '@/domain/clinic-time'
import { followUpVisits } from '@/server/aftercare/follow-up-visits'
import type { Deps } from '@/server/deps'
import { logFailure } from '@/server/logging'
import { tidyDeskList } from '@/server/messages/by-hand'
import { sendWaitingMail } from '@/server/messages/send-mail'
import { offerFreeTimes } from '@/server/waitlist/offer-free-times'
import { sendWaitingWhatsApp } from '@/server/whatsapp/send-whatsapp'
import { applyRetention } from './apply-retention'
import { followClosures } from './follow-closures'
import { freeUnpaidVisits } from './free-unpaid-visits'
import { reconcilePayments } from './reconcile-payments'
import { sumPastDays } from './sum-past-days'
import { queueReminders, refundUnansweredPending } from './sweep-appointments'
import { sweepCheckouts } from './sweep-checkouts'
import { sweepRefunds } from './sweep-refunds'

export const JOBS = {
  sweepCheckouts,
  refundUnansweredPending,
  freeUnpaidVisits,
  sweepRefunds,
  followClosures,
  queueReminders,
  offerFreeTimes,
  followUpVisits,
  sendWaitingMail,
  sendWaitingWhatsApp,
  tidyDeskList,
  reconcilePayments,
  applyRetention,
  sumPastDays,
}

/** Someone is waiting for a sign-in link or a confirmation, so messages do not keep the sweep's pace. */
const MAIL_SECONDS = 3

/**
 * Each job keeps its own timer, so that a slow third party holds up only what needs it. Gives a
 * function that ends the sweep once the items in hand are done.
 */
export function startSweep(deps: Deps) {
  const stop = new AbortController()
  // Each sleeping job listens, and Node warns of a leak above 10.
  setMaxListeners(Object.keys(JOBS).length, stop.signal)
  const loops = Object.entries(JOBS).map(async ([name, job]) => {
    const seconds = Math.min(
      deps.settings.SWEEP_SECONDS,
      job === sendWaitingMail || job === sendWaitingWhatsApp ? MAIL_SECONDS : Infinity,
    )
    while (!stop.signal.aborted) {
      await job({ ...deps, stopping: stop.signal }).catch((error: unknown) =>
        logFailure(deps, `${name} failed`, error),
      )
      await sleep(seconds * SECOND, null, { signal: stop.signal, ref: false }).catch(() => null)
    }
  })
  return () => {
    stop.abort()
    return Promise.all(loops)
  }
}
