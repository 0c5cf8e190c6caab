'use client'

import { useLexicalComposerContext } from '@payloadcms/richtext-lexical/lexical/react/LexicalComposerContext'
import { useEffect } from 'react'

const TOGGLES = {
  bold: 'Bold',
  italic: 'Italic',
  underline: 'Underline',
  strikethrough: 'Strikethrough',
  subscript: 'Subscript',
  superscript: 'Superscript',
  inlineCode: 'Code',
  link: 'Link',
}
const MENUS = {
  add: 'Insert',
  text: 'Paragraph style',
  textState: 'Colour, size and font',
  align: 'Alignment',
  direction: 'Text direction',
  blocks: 'Video, linked image or code',
}

const byKey = (attribute: string, names: Record<string, string>) =>
  Object.entries(names).map(([key, name]) => [`[${attribute}="${key}"]`, name] as const)

const NAMES = [
  ...byKey('data-button-key', TOGGLES),
  ...byKey('data-button-key', { indentDecrease: 'Less indent', indentIncrease: 'More indent' }),
  ...byKey('data-dropdown-key', MENUS),
  ['.table-cell-action-button', 'Table options'],
  ['.ContentEditable__root', 'Text of the post'],
] as const

function nameControls(field: Element) {
  for (const [selector, name] of NAMES)
    for (const control of field.querySelectorAll<HTMLElement>(selector)) {
      control.ariaLabel = name
      if (control instanceof HTMLButtonElement) control.title = name
    }
  for (const [selector] of byKey('data-button-key', TOGGLES))
    for (const toggle of field.querySelectorAll(selector))
      toggle.ariaPressed = String(toggle.classList.contains('active'))
}

/** Payload's toolbar gives its buttons no names, and has no setting for them. */
export function ControlNamesPlugin() {
  const [editor] = useLexicalComposerContext()
  useEffect(() => {
    const root = editor.getRootElement()
    const field = root?.closest('.rich-text-lexical')
    if (!root || !field) return
    nameControls(field)
    const observer = new MutationObserver((changes) => {
      if (changes.some(({ target }) => !root.contains(target))) nameControls(field)
    })
    observer.observe(field, { subtree: true, childList: true, attributeFilter: ['class'] })
    return () => observer.disconnect()
  }, [editor])
  return null
}
