import { SECOND } from '@/domain/clinic-time'
import type { Deps } from '@/server/deps'
import { logFailure } from '@/server/log-failure'
import { reconcilePayments } from './reconcile-payments'
import { sweepCheckouts } from './sweep-checkouts'
import { sweepRefunds } from './sweep-refunds'

const CHORES = { sweepCheckouts, sweepRefunds, reconcilePayments }

/** Each chore keeps its own timer, so that a slow third party holds up only what needs it. */
export function startSweep(deps: Deps) {
  for (const [name, chore] of Object.entries(CHORES)) {
    const pass = () => {
      void chore(deps)
        .catch((error: unknown) => logFailure(deps, `${name} failed`, error))
        .then(() => setTimeout(pass, deps.settings.SWEEP_SECONDS * SECOND).unref())
    }
    pass()
  }
}
