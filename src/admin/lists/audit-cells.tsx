// The log stores slugs, field names and raw values, which stay stable. These cells put them in words.
import type { Payload } from 'payload'
import { toWords } from 'payload/shared'
import { formatListDay, formatTime, isDay } from '@/domain/clinic-time'
import { formatPaise } from '@/domain/money/paise'
import type { AuditLog } from '@/payload-types'
import { collectionNamed, RecordName } from './record-cell'

interface AuditCellProps {
  payload: Payload
  rowData: AuditLog
}

const textOr = (label: unknown, name: string) => (typeof label === 'string' ? label : toWords(name))

const globalNamed = (payload: Payload, slug: string) =>
  payload.config.globals.find((global) => global.slug === slug)

export const ActorCell = ({ payload, rowData: { by, staff } }: AuditCellProps) =>
  typeof staff === 'string' ? <RecordName payload={payload} slug="users" id={staff} /> : toWords(by)

export const ActionCell = ({ rowData: { action } }: AuditCellProps) =>
  action.charAt(0).toUpperCase() + action.slice(1).replaceAll('-', ' ')

export const SubjectCell = ({ payload, rowData: { subject } }: AuditCellProps) =>
  textOr(
    collectionNamed(payload, subject)?.labels.plural ?? globalNamed(payload, subject)?.label,
    subject,
  )

export const AuditedRecordCell = ({ payload, rowData }: AuditCellProps) => (
  <RecordName payload={payload} slug={rowData.subject} id={rowData.documentId} />
)

const VALUES: Partial<Record<string, string>> = { true: 'yes', false: 'no', null: 'empty' }

function describeValue(name: string, value: string) {
  if (isDay(value)) return formatListDay(value)
  if (/^\d\d:\d\d$/.test(value)) return formatTime(value)
  if (/paise|amount/i.test(name) && /^-?\d+$/.test(value)) return formatPaise(Number(value))
  return VALUES[value] ?? value
}

export function DetailCell({ payload, rowData: { subject, detail } }: AuditCellProps) {
  if (!detail) return null
  if (subject === 'privacy') {
    const count = detail.split(' ').length
    return `${count} ${count === 1 ? 'appointment' : 'appointments'}`
  }
  const { flattenedFields = [] } =
    collectionNamed(payload, subject) ?? globalNamed(payload, subject) ?? {}
  return detail
    .split(', ')
    .map((change) => {
      const [name = '', value] = change.split(': ')
      const field = flattenedFields.find((each) => each.name === name)
      if (!field)
        return change.replace(/\d{4}-\d\d-\d\d|\d\d:\d\d/g, (part) => describeValue('', part))
      const label = textOr(field.label, name)
      return value === undefined ? label : `${label}: ${describeValue(name, value)}`
    })
    .join(' · ')
}
