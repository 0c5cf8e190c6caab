import { SelectField } from '@payloadcms/ui'
import type { SelectFieldServerProps } from 'payload'
import { clinicOf } from '@/admin/desk/clinic-of'
import { handlesMoney } from '@/domain/staff/roles'

/** A clinic with no fee is not offered it. */
export const AskForFeeField = async ({
  clientField,
  path,
  payload,
  user,
}: SelectFieldServerProps) =>
  handlesMoney(user) &&
  (await clinicOf(payload)).feePaise > 0 && <SelectField field={clientField} path={path} />
