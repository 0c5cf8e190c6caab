'use client'

import { createClientFeature } from '@payloadcms/richtext-lexical/client'
import { BlockFieldsPlugin } from './block-fields'
import { ControlNamesPlugin } from './control-names'
import { directionMenu, DirectionPlugin } from './direction'
import { PastePlugin } from './paste-plugin'
import { PastedColoursNode } from './pasted-colours'
import { SteadyTypingPlugin } from './steady-typing'

/** What this site adds to Payload's editor. */
export const WritingFeature = createClientFeature({
  nodes: [PastedColoursNode],
  plugins: [
    PastePlugin,
    DirectionPlugin,
    ControlNamesPlugin,
    BlockFieldsPlugin,
    SteadyTypingPlugin,
  ].map((Component) => ({
    Component,
    position: 'normal' as const,
  })),
  toolbarFixed: { groups: [directionMenu] },
})
