'use client'

import { $isBlockNode } from '@payloadcms/richtext-lexical/client'
import {
  $getNearestNodeFromDOMNode,
  SKIP_DOM_SELECTION_TAG,
} from '@payloadcms/richtext-lexical/lexical'
import { useLexicalComposerContext } from '@payloadcms/richtext-lexical/lexical/react/LexicalComposerContext'
import { useEffect } from 'react'

function $copyToBlock(input: HTMLInputElement | HTMLTextAreaElement) {
  const block = $getNearestNodeFromDOMNode(input)
  if (!$isBlockNode(block)) return
  const fields = block.getFields()
  if ((fields[input.name] ?? '') !== input.value)
    block.setFields({ ...fields, [input.name]: input.value }, true)
}

/**
 * Payload copies what is typed in a block (a video's link, code) into the post only once the server
 * has answered. Offline, or after a quick change of tab, it would be lost under "Saved".
 */
export function BlockFieldsPlugin() {
  const [editor] = useLexicalComposerContext()
  useEffect(() => {
    function copy({ target }: Event) {
      if (!(target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement)) return
      if (!target.name) return
      // After React has handled the event, or its render would put back the input's old value.
      setTimeout(() => editor.update(() => $copyToBlock(target), { tag: SKIP_DOM_SELECTION_TAG }))
    }
    const listening = new AbortController()
    // On leaving too, since a late answer from the server brings an older value.
    for (const type of ['input', 'focusout'])
      editor.getRootElement()?.addEventListener(type, copy, { signal: listening.signal })
    return () => listening.abort()
  }, [editor])
  return null
}
