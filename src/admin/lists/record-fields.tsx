// A read-only record's page, in the same words as its row in the list.
import { FieldLabel } from '@payloadcms/ui'
import type { TextFieldServerProps } from 'payload'
import type { ReactNode } from 'react'
import { mailLabel } from '@/content/mail-labels'
import { AuditedRecordCell, DetailCell, SubjectCell } from './audit-cells'

const Fact = ({
  field,
  children,
}: Pick<TextFieldServerProps, 'field'> & { children: ReactNode }) => (
  <div className="field-type">
    <FieldLabel as="span" label={typeof field.label === 'string' ? field.label : field.name} />
    <p>{children}</p>
  </div>
)

export const MailKindField = ({ field, value }: TextFieldServerProps) => (
  <Fact field={field}>{mailLabel(String(value))}</Fact>
)

async function auditFact(
  { id, field, req }: TextFieldServerProps,
  Cell: typeof AuditedRecordCell | typeof DetailCell,
) {
  const { payload, user } = req
  // Any staff member can ask Payload to render any collection's fields, so the rules apply here too.
  const entry =
    id &&
    (await payload.findByID({
      collection: 'audit-log',
      id,
      depth: 0,
      disableErrors: true,
      overrideAccess: false,
      user,
    }))
  if (!entry) return null
  return (
    <Fact field={field}>
      <Cell payload={payload} rowData={entry} />
    </Fact>
  )
}

export const SubjectField = (props: TextFieldServerProps) => auditFact(props, SubjectCell)
export const AuditedRecordField = (props: TextFieldServerProps) =>
  auditFact(props, AuditedRecordCell)
export const DetailField = (props: TextFieldServerProps) => auditFact(props, DetailCell)
