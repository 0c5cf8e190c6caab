'use client'

import { useField } from '@payloadcms/ui'
import type { TextFieldClientProps } from 'payload'
import { useEffect, useRef } from 'react'
import { FieldFrame } from '@/admin/fields/field-frame'
import { slugify } from '@/domain/posts/slug'
import { useFormText } from '@/admin/fields/use-form-text'

export function SlugField({ field, path, readOnly }: TextFieldClientProps) {
  const { value, setValue, showError } = useField<string | undefined>({ path })
  const { value: edited, setValue: setEdited } = useField<boolean>({ path: 'slugEdited' })
  const title = useFormText('title')

  // Only a change of title moves it: merely opening a post must not.
  const followed = useRef(title)
  useEffect(() => {
    if (title !== followed.current && !edited) setValue(slugify(title))
    followed.current = title
  }, [title, edited, setValue])

  return (
    <FieldFrame field={field} path={path} readOnly={readOnly} showError={showError}>
      <input
        id={`field-${path}`}
        dir="auto"
        disabled={readOnly}
        value={value ?? ''}
        placeholder={slugify(title)}
        onChange={({ target }) => {
          setValue(target.value)
          setEdited(target.value !== '')
        }}
      />
    </FieldFrame>
  )
}
