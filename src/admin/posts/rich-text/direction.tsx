'use client'

import type { ToolbarGroup } from '@payloadcms/richtext-lexical'
import {
  $getNodeByKey,
  $getRoot,
  $isElementNode,
  $isRangeSelection,
  $isRootNode,
  $isRootOrShadowRoot,
  $getSelection,
  type BaseSelection,
  type ElementNode,
  type LexicalEditor,
  type LexicalNode,
} from '@payloadcms/richtext-lexical/lexical'
import { useLexicalComposerContext } from '@payloadcms/richtext-lexical/lexical/react/LexicalComposerContext'
import { $dfs } from '@payloadcms/richtext-lexical/lexical/utils'
import { ArrowLeftRight, PilcrowLeft, PilcrowRight } from 'lucide-react'
import { useEffect } from 'react'
import { textAttributes } from '@/domain/posts/language'
import { urduFont } from '@/ui/fonts/urdu'

const isBlock = (node: LexicalNode | null): node is ElementNode =>
  $isElementNode(node) && !node.isInline() && !$isRootNode(node)

/** The selected paragraphs with their lists. A table turns only when several of its cells are selected. */
function selectedBlocks(selection: BaseSelection | null) {
  const blocks = (selection?.getNodes() ?? [])
    .flatMap((node) => [node, ...node.getParents()])
    .filter(isBlock)
  return $isRangeSelection(selection) ? blocks.filter((node) => !node.isShadowRoot()) : blocks
}

const CHOICES = [
  { direction: null, label: 'Automatic direction', Icon: ArrowLeftRight },
  { direction: 'ltr', label: 'Left to right', Icon: PilcrowRight },
  { direction: 'rtl', label: 'Right to left', Icon: PilcrowLeft },
] as const

export const directionMenu: ToolbarGroup = {
  type: 'dropdown',
  key: 'direction',
  order: 36,
  ChildComponent: () => <ArrowLeftRight aria-hidden className="icon" size={16} />,
  items: CHOICES.map(({ direction, label, Icon }) => ({
    key: `direction-${direction ?? 'auto'}`,
    label,
    ChildComponent: () => <Icon aria-hidden className="icon" size={16} />,
    isActive: ({ selection }) => selectedBlocks(selection)[0]?.getDirection() === direction,
    onSelect: ({ editor }) =>
      editor.update(() => {
        for (const block of selectedBlocks($getSelection())) block.setDirection(direction)
      }),
  })),
}

/** Sets attributes only, so that a direction that was worked out is never stored as one chosen. */
function showAsOnSite(editor: LexicalEditor, nodes: (LexicalNode | null)[]) {
  for (const node of nodes.filter(isBlock)) {
    const element = editor.getElementByKey(node.getKey())
    const followsParent =
      ['tablerow', 'tablecell'].includes(node.getType()) || !$isRootOrShadowRoot(node.getParent())
    if (!element) continue
    const { dir, lang } = textAttributes(node.getTextContent(), node.getDirection())
    const attributes = followsParent
      ? { dir: node.getType() === 'listitem' && node.getDirection() ? dir : undefined }
      : { dir, lang }
    for (const [name, value] of Object.entries(attributes))
      if (value) element.setAttribute(name, value)
      else element.removeAttribute(name)
  }
}

export function DirectionPlugin() {
  const [editor] = useLexicalComposerContext()
  useEffect(() => {
    editor.getRootElement()?.style.setProperty('--face-urdu', urduFont.style.fontFamily)
    editor.getEditorState().read(() =>
      showAsOnSite(
        editor,
        $dfs($getRoot()).map(({ node }) => node),
      ),
    )
    return editor.registerUpdateListener(({ editorState, dirtyElements, tags }) =>
      editorState.read(() =>
        showAsOnSite(
          editor,
          // Undo replaces the whole state, and marks only the root as changed.
          tags.has('historic')
            ? $dfs($getRoot()).map(({ node }) => node)
            : [...dirtyElements.keys()].map((key) => $getNodeByKey(key)),
        ),
      ),
    )
  }, [editor])
  return null
}
