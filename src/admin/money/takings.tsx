import { Link } from '@payloadcms/ui'
import { METHOD_LABELS } from '@/domain/money/desk-payment'
import { formatPaise } from '@/domain/money/paise'
import type { DeskDay } from '@/server/desk/diary/read-desk-days'

export function Takings({ date, takings }: Pick<DeskDay, 'date' | 'takings'>) {
  const parts = [
    ...takings.atDesk.map(({ method, amount }) => ({ label: METHOD_LABELS[method], amount })),
    { label: 'Paid online', amount: takings.online },
    { label: 'Total for the day', amount: takings.total },
  ]
  return (
    <>
      <dl className="takings" aria-label="Takings">
        {parts.map(({ label, amount }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{formatPaise(amount)}</dd>
          </div>
        ))}
      </dl>
      <p className="quiet takings-note">
        Money that moved on this day, whichever day its visit is on
        {takings.returned > 0 && `, less ${formatPaise(takings.returned)} that went back`}.{' '}
        <Link
          href={`/admin/collections/payments?where[or][0][and][0][receivedOn][equals]=${date}`}
          prefetch={false}
        >
          See the desk payments
        </Link>
      </p>
    </>
  )
}
