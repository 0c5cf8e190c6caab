// A clinic with no practitioners sees only the tick for a woman practitioner.
import { CheckboxField } from '@payloadcms/ui'
import type {
  CheckboxFieldServerProps,
  Payload,
  RelationshipFieldServerProps,
  TextFieldServerProps,
} from 'payload'
import { PlainSelect } from '@/admin/fields/plain-select'
import { SEXES } from '@/domain/schedule/practitioner'
import { describePreference } from '@/domain/schedule/preference'
import { depsFor } from '@/server/deps'
import { readPractitioners } from '@/server/schedule/read-rota'

/** Those in service, and the retired one whom the field already names. */
async function readOptions(payload: Payload, current?: unknown) {
  return (await readPractitioners(depsFor(payload).db))
    .filter(({ id, retired }) => !retired || id === current)
    .map(({ id, name, retired }) => ({ value: id, label: retired ? `${name} (retired)` : name }))
}

export async function PractitionerField({
  clientField,
  path,
  payload,
  value,
}: RelationshipFieldServerProps) {
  const options = await readOptions(payload, value)
  if (options.length === 0) return null
  return (
    <PlainSelect
      field={clientField}
      path={path}
      options={[{ value: null, label: 'Whoever is free' }, ...options]}
    />
  )
}

export async function AskedForField({ clientField, path, payload, value }: TextFieldServerProps) {
  const options = await readOptions(payload, value)
  if (options.length === 0) return null
  const bySex = SEXES.map((sex) => ({ value: sex, label: describePreference(sex, []) ?? sex }))
  return (
    <PlainSelect
      field={clientField}
      path={path}
      options={[{ value: null, label: 'Anyone' }, ...bySex, ...options]}
    />
  )
}

export async function WomanPractitionerField({
  clientField,
  path,
  payload,
}: CheckboxFieldServerProps) {
  return (await readOptions(payload)).length > 0 ? null : (
    <CheckboxField field={clientField} path={path} />
  )
}
