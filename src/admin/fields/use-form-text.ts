import { useFormFields } from '@payloadcms/ui'

/** What is in the form's field right now, saved or not. */
export function useFormText(path: string) {
  const value = useFormFields(([fields]) => fields[path]?.value)
  return typeof value === 'string' ? value : ''
}
