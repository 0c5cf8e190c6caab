'use client'

import { useDocumentInfo, useField } from '@payloadcms/ui'
import type { TextFieldClientProps } from 'payload'
import { PlainSelect } from '@/admin/fields/plain-select'
import { useFormText } from '@/admin/fields/use-form-text'
import { slotEnd } from '@/domain/appointments/visit-state'

interface ServiceSelectProps extends Pick<TextFieldClientProps, 'field' | 'path'> {
  services: { label: string; minutes: number }[]
}

/** Stored as text, so that an appointment outlives a service's leaving the price list. */
export function ServiceSelect({ field, path, services }: ServiceSelectProps) {
  const [current, date, time] = [useFormText(path), useFormText('date'), useFormText('time')]
  const length = useField<number | null | undefined>({ path: 'minutes' })
  const { id } = useDocumentInfo()

  function followService(chosen: unknown) {
    const isOver = id && slotEnd({ date, time, minutes: length.value }) <= new Date()
    if (!isOver) length.setValue(services.find(({ label }) => label === chosen)?.minutes ?? null)
  }
  const labels = new Set([...services.map(({ label }) => label), current])
  return (
    <PlainSelect
      field={field}
      path={path}
      options={[...labels].map((label) => ({ value: label, label }))}
      onChange={followService}
    />
  )
}
