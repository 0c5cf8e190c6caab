import { SECOND } from '@/domain/clinic-time'
import type { Deps } from '@/server/deps'
import { logFailure } from '@/server/log-failure'
import { sendWaitingMail } from '@/server/mail/send-mail'
import { applyRetention } from './apply-retention'
import { reconcilePayments } from './reconcile-payments'
import { queueReminders, refundUnansweredPending } from './sweep-appointments'
import { sweepCheckouts } from './sweep-checkouts'
import { sweepRefunds } from './sweep-refunds'

export const CHORES = {
  sweepCheckouts,
  refundUnansweredPending,
  sweepRefunds,
  queueReminders,
  sendWaitingMail,
  reconcilePayments,
  applyRetention,
}

/** Someone is waiting for a sign-in link or a confirmation, so mail does not keep the sweep's pace. */
const MAIL_SECONDS = 3

/** Each chore keeps its own timer, so that a slow third party holds up only what needs it. */
export function startSweep(deps: Deps) {
  for (const [name, chore] of Object.entries(CHORES)) {
    const seconds = Math.min(
      deps.settings.SWEEP_SECONDS,
      chore === sendWaitingMail ? MAIL_SECONDS : Infinity,
    )
    const pass = () => {
      void chore(deps)
        .catch((error: unknown) => logFailure(deps, `${name} failed`, error))
        .then(() => setTimeout(pass, seconds * SECOND).unref())
    }
    pass()
  }
}
