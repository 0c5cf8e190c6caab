'use client'

import { UploadNode } from '@payloadcms/richtext-lexical/client'
import { COMMAND_PRIORITY_HIGH, PASTE_COMMAND } from '@payloadcms/richtext-lexical/lexical'
import { useLexicalComposerContext } from '@payloadcms/richtext-lexical/lexical/react/LexicalComposerContext'
import { mergeRegister } from '@payloadcms/richtext-lexical/lexical/utils'
import { toast } from '@payloadcms/ui'
import { useEffect } from 'react'
import * as z from 'zod/mini'
import { preparePaste, UPLOADABLE } from './prepare-paste'

const prepared = new WeakSet<Event>()
const pendingUpload = z.object({ pending: z.object({ src: z.string() }) })

function nameLosses(losses: string[]) {
  if (losses.length === 0) return
  toast.warning('Some things did not come across', {
    id: 'paste-losses',
    duration: Infinity,
    description: (
      <ul className="paste-losses">
        {losses.map((loss) => (
          <li key={loss}>{loss}</li>
        ))}
      </ul>
    ),
  })
}

function preparedPaste(pasted: DataTransfer) {
  const { html, hasText, losses } = preparePaste(pasted.getData('text/html'))
  const event = new ClipboardEvent('paste', { clipboardData: new DataTransfer(), cancelable: true })
  prepared.add(event)
  // A picture copied by itself comes as a file too.
  if (!hasText && pasted.files.length > 0) {
    for (const file of pasted.files) event.clipboardData?.items.add(file)
    return event
  }
  event.clipboardData?.setData('text/html', html)
  event.clipboardData?.setData('text/plain', pasted.getData('text/plain'))
  nameLosses(losses)
  return event
}

export function PastePlugin() {
  const [editor] = useLexicalComposerContext()
  useEffect(
    () =>
      mergeRegister(
        editor.registerCommand(
          PASTE_COMMAND,
          (event) => {
            if (!(event instanceof ClipboardEvent) || prepared.has(event)) return false
            const { clipboardData: pasted, target } = event
            const inInput = target instanceof Element && target.matches('input, textarea')
            const fromEditor = pasted?.types.includes('application/x-lexical-editor')
            if (!pasted?.getData('text/html') || inInput || fromEditor) return false
            event.preventDefault()
            editor.dispatchCommand(PASTE_COMMAND, preparedPaste(pasted))
            return true
          },
          COMMAND_PRIORITY_HIGH,
        ),
        // A picture that was dragged in, or is left in an older draft, would load for ever.
        editor.registerNodeTransform(UploadNode, (node) => {
          const src = pendingUpload.safeParse(node.getData()).data?.pending.src
          if (src === undefined || UPLOADABLE.test(src)) return
          node.remove()
          nameLosses(['A picture. Save it as a file, then add it with Upload in the + menu.'])
        }),
      ),
    [editor],
  )
  return null
}
