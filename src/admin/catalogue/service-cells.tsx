import type { Payload } from 'payload'
import { cache } from 'react'
import { statusOf } from '@/admin/drafts/draft-words'
import { isOfferedOnline } from '@/domain/catalogue/service'
import type { Service } from '@/payload-types'
import { readServices } from '@/server/catalogue/read-services'
import { depsFor } from '@/server/deps'

/** The row is the newest draft; what patients see is the stored service. */
interface CellProps {
  rowData: Partial<Service>
  payload: Payload
}

const readOnce = cache((payload: Payload) => readServices(depsFor(payload).db))

const readChartIds = cache(async (payload: Payload) =>
  (await depsFor(payload).db.services.distinct('_id', { onChart: true })).map(String),
)

const findPublished = async ({ rowData, payload }: CellProps) =>
  (await readOnce(payload)).find(({ id }) => id === rowData.id)

export async function ServiceStatusCell(cell: CellProps) {
  const service = await findPublished(cell)
  const { state, label } = statusOf('services', {
    _status: service?.retired === false ? 'published' : 'draft',
    labels: service?.labels,
  })
  return (
    <>
      <span className="publication" data-state={state}>
        {label}
      </span>
      {state === 'live' && cell.rowData._status === 'draft' && (
        <div className="quiet">with unpublished changes</div>
      )}
    </>
  )
}

export async function ShownCell(cell: CellProps) {
  const service = await findPublished(cell)
  if (!service || service.retired) return '—'
  const onChart = (await readChartIds(cell.payload)).includes(service.id)
  const places = [
    isOfferedOnline(service) && 'Booking form',
    onChart && 'Price chart',
    service.slug && 'Page',
  ]
  return places.filter(Boolean).join(', ') || 'Only at the desk'
}
