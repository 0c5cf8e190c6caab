import { Link } from '@payloadcms/ui'
import type { PayloadRequest } from 'payload'
import { RefreshAfterSave } from '@/admin/refresh-after-save'
import { visitsInWords } from '@/domain/courses/course'
import { isAdmin } from '@/domain/staff/roles'
import { depsFor } from '@/server/deps'
import { countTouchedVisits } from '@/server/desk/attention/read-schedule-attention'
import { clinicOf } from './clinic-of'

/** Tells whoever saves a closure, new hours or leave that booked visits no longer fit. */
export async function TouchedVisits({ req: { payload, user } }: { req: PayloadRequest }) {
  if (!isAdmin(user)) return null
  const count = await countTouchedVisits(depsFor(payload), await clinicOf(payload))
  return (
    <>
      <RefreshAfterSave of={['updatedAt']} />
      {count > 0 && (
        <p className="touched-visits" role="status">
          The hours, closures or leave now clash with {visitsInWords(count)}. See{' '}
          <Link href="/admin?view=attention" prefetch={false}>
            Needs attention
          </Link>
          .
        </p>
      )}
    </>
  )
}
