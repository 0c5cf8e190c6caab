'use client'

import { useField } from '@payloadcms/ui'
import type { TextFieldClientProps } from 'payload'
import { FieldFrame } from '@/admin/fields/field-frame'
import { useFormText } from '@/admin/fields/use-form-text'
import { cleanSlug, servicePath } from '@/domain/catalogue/service-page'

export function PageAddressField({ field, path, readOnly }: TextFieldClientProps) {
  const { value, setValue, showError } = useField<string | null>({ path })
  const [slug, fromName] = [cleanSlug(value ?? ''), cleanSlug(useFormText('label'))]
  const description = slug
    ? `Its page is ${servicePath(slug)}. If you change this, the old address leads to the new one. Empty it to have no page.`
    : 'It has no page. Give it an address, and the words below appear there.'
  return (
    <FieldFrame
      field={{ ...field, admin: { description } }}
      path={path}
      readOnly={readOnly}
      showError={showError}
    >
      <div className="page-address">
        <input
          id={`field-${path}`}
          dir="auto"
          autoCapitalize="none"
          disabled={readOnly}
          value={value ?? ''}
          onChange={({ target }) => setValue(target.value)}
        />
        {!value && fromName && !readOnly && (
          <button type="button" onClick={() => setValue(fromName)}>
            Give it a page
          </button>
        )}
      </div>
    </FieldFrame>
  )
}
