import type { TextFieldServerProps } from 'payload'
import { isOfferedAtDesk } from '@/domain/catalogue/service'
import { readServices } from '@/server/catalogue/read-services'
import { depsFor } from '@/server/deps'
import { ServiceSelect } from './service-select'

export async function ServiceField({ clientField, path, payload }: TextFieldServerProps) {
  const services = (await readServices(depsFor(payload).db)).filter(isOfferedAtDesk)
  return (
    <ServiceSelect
      field={clientField}
      path={path}
      services={services.map(({ label, minutes }) => ({ label, minutes }))}
    />
  )
}
