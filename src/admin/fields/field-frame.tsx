'use client'

import { FieldDescription, FieldError, FieldLabel } from '@payloadcms/ui'
import clsx from 'clsx'
import type {
  NumberFieldClient,
  RelationshipFieldClient,
  SelectFieldClient,
  TextFieldClient,
} from 'payload'
import type { ReactNode } from 'react'

interface FieldFrameProps {
  field: Pick<
    TextFieldClient | NumberFieldClient | SelectFieldClient | RelationshipFieldClient,
    'label' | 'required' | 'admin'
  >
  path: string
  readOnly?: boolean
  showError: boolean
  children: ReactNode
}

/** Payload's label, error and description around an input of our own. */
export function FieldFrame({ field, path, readOnly, showError, children }: FieldFrameProps) {
  return (
    <div
      className={clsx('field-type text', showError && 'error', readOnly && 'read-only')}
      style={{ flex: '1 1 auto' }}
    >
      <FieldLabel
        label={field.label}
        required={field.required}
        path={path}
        htmlFor={`field-${path}`}
      />
      <div className="field-type__wrap">
        <FieldError path={path} showError={showError} />
        {children}
        <FieldDescription description={field.admin?.description} path={path} />
      </div>
    </div>
  )
}
