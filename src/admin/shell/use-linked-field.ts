import { useConfig } from '@payloadcms/ui'
import { usePathname, useSearchParams } from 'next/navigation'
import type { ClientField } from 'payload'
import { useEffect } from 'react'

const holds = (fields: ClientField[], name: string): boolean =>
  fields.some((field) =>
    'name' in field ? field.name === name : 'fields' in field && holds(field.fields, name),
  )

const CONTROL = 'input:not([type=hidden], [type=file]), textarea, button'
const GIVE_UP_AFTER_MS = 15_000

/** On a record or a settings page, `?field=address.street` opens that field's tab and puts the cursor in it. */
export function useLinkedField() {
  const { collections, globals } = useConfig().config
  const slug = /^\/admin\/(?:collections|globals)\/([^/]+)/.exec(usePathname())?.[1]
  const path = useSearchParams().get('field')
  const [name = ''] = path?.split('.') ?? []
  const tab = [...collections, ...globals]
    .find((each) => each.slug === slug)
    ?.fields.find((field) => field.type === 'tabs')
    ?.tabs.findIndex(({ fields }) => holds(fields, name))

  useEffect(() => {
    if (!slug || !path) return
    const deadline = Date.now() + GIVE_UP_AFTER_MS
    let opened = false
    // Payload offers no way to choose a tab, and renders each part of a form only as it nears the screen.
    const timer = setInterval(() => {
      if (Date.now() > deadline) clearInterval(timer)
      const form = document.querySelector('form[data-form-ready=true]')
      if (!form) return
      if (!opened) {
        form.querySelectorAll<HTMLElement>('.tabs-field__tab-button')[tab ?? -1]?.click()
        opened = true
        return
      }
      const field = document.getElementById(`field-${path.replaceAll('.', '__')}`)
      if (!field) return form.querySelector('.render-fields:empty')?.scrollIntoView()
      clearInterval(timer)
      field.scrollIntoView({ block: 'center' })
      const control = field.matches(CONTROL) ? field : field.querySelector<HTMLElement>(CONTROL)
      control?.focus({ preventScroll: true })
    }, 100)
    return () => clearInterval(timer)
  }, [slug, path, tab])
}
