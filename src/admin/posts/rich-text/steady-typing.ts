'use client'

import { useEditorConfigContext } from '@payloadcms/richtext-lexical/client'
import { HISTORY_MERGE_TAG } from '@payloadcms/richtext-lexical/lexical'
import { useLexicalComposerContext } from '@payloadcms/richtext-lexical/lexical/react/LexicalComposerContext'
import { useForm } from '@payloadcms/ui'
import { useEffect, useEffectEvent } from 'react'
import { SECOND } from '@/domain/clinic-time'

/**
 * Payload copies the text into its form when the browser is idle, and each key puts that off. On a
 * busy device steady typing would never be saved, so this copies it once a second at the latest.
 */
export function SteadyTypingPlugin() {
  const { path } = useEditorConfigContext().fieldProps
  const { dispatchFields, getField } = useForm()
  const [editor] = useLexicalComposerContext()
  const copy = useEffectEvent(() => {
    const value = editor.getEditorState().toJSON()
    if (JSON.stringify(value) !== JSON.stringify(getField(path).value))
      dispatchFields({ type: 'UPDATE', path, value })
  })

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined
    const stopListening = editor.registerUpdateListener(
      ({ dirtyLeaves, prevEditorState, tags }) => {
        // Only typing: opening a post also updates the editor, and must not make a draft.
        if (dirtyLeaves.size === 0 || tags.has(HISTORY_MERGE_TAG) || prevEditorState.isEmpty())
          return
        timer ??= setTimeout(() => {
          timer = undefined
          copy()
        }, SECOND)
      },
    )
    return () => {
      stopListening()
      clearTimeout(timer)
    }
  }, [editor])
  return null
}
