import { setImmediate as yieldToOthers } from 'node:timers/promises'
import { stringify } from 'csv-stringify/sync'
import type { Collection, Document, Filter, FindCursor, WithId } from 'mongodb'
import type { FlattenedField, Where } from 'payload'
import { refusals } from '@/domain/refusals'
import { recordAudit, type Actor } from '@/server/audit/record-audit'
import type { StoredAppointment } from '@/server/db/documents'
import type { Deps } from '@/server/deps'
import { readSplitPayments } from '@/server/money/read-split-payments'
import { readPractitioners } from '@/server/schedule/read-rota'
import { readWholeCalendar } from '@/server/schedule/read-schedule'
import {
  ABANDONED_PAYMENT_COLUMNS,
  appointmentColumns,
  CONTACT_COLUMNS,
  CSV,
  type Columns,
} from './export-columns'

export type ExportableList = 'appointments' | 'contact-submissions' | 'abandoned-payments'

interface ListQuery {
  where: Where
  /** As in the list's address: field names, with a minus for descending. */
  sort?: string | string[]
  /** Asks for what patients wrote about their health. */
  notes?: boolean
}

/** Payload's own type claims that every collection has a default sort. */
interface ListConfig {
  defaultSort?: ListQuery['sort']
  flattenedFields: FlattenedField[]
}

/** About a millisecond of formatting, which is as long as other requests wait. */
const ROWS_AT_A_TIME = 20

/**
 * Each row one level down, without its bulky search keys. The driver allocates an array for every
 * top-level field, and V8 soon puts those straight into the old generation, which is seldom collected:
 * 170 MB for 100,000 rows.
 */
const NESTED = { _id: 0, row: { $unsetField: { field: 'searchKeys', input: '$$ROOT' } } }

/** The list's own order, which like Payload's breaks ties by newest first. */
function sortOf({ defaultSort, flattenedFields }: ListConfig, chosen: ListQuery['sort']) {
  const keys = [chosen?.length ? chosen : (defaultSort ?? [])]
    .flat()
    .flatMap((key) => key.split(','))
  const order = new Map<string, 1 | -1>()
  for (const key of [...keys, '-createdAt']) {
    const name = key.replace(/^-/, '')
    if (name !== 'id' && !flattenedFields.some((field) => field.name === name))
      throw refusals.unsortable()
    const path = name === 'id' ? '_id' : name
    if (!order.has(path)) order.set(path, key === name ? 1 : -1)
  }
  return order
}

/** Reads on only as fast as the download is taken, so memory does not grow with the list. */
function csvStream<Row>(cursor: FindCursor<{ row: Row }>, columns: Columns<Row>) {
  const cells = Object.values(columns)
  const encoder = new TextEncoder()
  return new ReadableStream<Uint8Array>({
    // The byte-order mark is what makes Excel read Urdu and Kannada.
    start: (stream) =>
      stream.enqueue(encoder.encode(stringify([Object.keys(columns)], { ...CSV, bom: true }))),
    async pull(stream) {
      await yieldToOthers()
      if (!(await cursor.hasNext())) {
        stream.close()
        return
      }
      const rows = cursor
        .readBufferedDocuments(ROWS_AT_A_TIME)
        .map(({ row }) => cells.map((cell) => cell(row)))
      stream.enqueue(encoder.encode(stringify(rows, CSV)))
    },
    cancel: () => cursor.close(),
  })
}

export async function exportList(deps: Deps, actor: Actor, list: ExportableList, query: ListQuery) {
  const { payload, db } = deps
  const { where } = query
  const sort = sortOf(payload.collections[list].config, query.sort)
  // Also refuses a filter that names no field, which the adapter would drop.
  const { totalDocs } = await payload.count({ collection: list, where })
  const model = payload.db.collections[list]
  if (!model) throw new Error(`${list} has no model`)
  const filter: unknown = model.find(await model.buildQuery({ payload, where })).cast(model)
  await recordAudit(deps, undefined, {
    actor,
    action: 'exported',
    subject: list,
    detail: `${totalDocs} rows${query.notes ? ', with notes' : ''}`,
  })

  const stream = <Row extends Document>(
    collection: Collection<Row>,
    columns: Columns<WithId<Row>>,
  ) =>
    csvStream(
      collection
        .find(Object.assign<Filter<Row>, unknown>({}, filter), {
          sort,
          // Small, so that a batch is gone before it outlives a minor collection.
          batchSize: 100,
          allowDiskUse: true,
        })
        .project<{ row: WithId<Row> }>(NESTED),
      // The column stays, empty, for programs that read by position.
      'Notes' in columns && !query.notes ? { ...columns, Notes: () => null } : columns,
    )
  switch (list) {
    case 'appointments': {
      const [calendar, split, practitioners] = await Promise.all([
        readWholeCalendar(db),
        readSplitPayments(deps),
        readPractitioners(db),
      ])
      const isClosed = (row: StoredAppointment) =>
        row.status === 'confirmed' && calendar.stateOf(row, deps.now()) === 'closed'
      return stream(db.appointments, appointmentColumns(isClosed, split, practitioners))
    }
    case 'abandoned-payments':
      return stream(db.abandonedPayments, ABANDONED_PAYMENT_COLUMNS)
    case 'contact-submissions':
      return stream(db.contactSubmissions, CONTACT_COLUMNS)
  }
}
