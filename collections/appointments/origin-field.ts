import type { Field } from 'payload'
import { CAMPAIGN_TAGS, CLICK_IDS, LANDINGS } from '@/domain/booking/arrival'
import type { Appointment } from '@/payload-types'
import { serverSet } from '@collections/access'
import { internal, wordOptions } from '@collections/fields'

/** Where an online booking came from. A desk booking has none, nor has one whose browser did not say. */
export const originField: Field = {
  name: 'origin',
  label: false,
  type: 'group',
  access: serverSet,
  admin: {
    position: 'sidebar',
    hideGutter: true,
    condition: ({ origin }: Partial<Appointment>) => !!origin?.source,
  },
  fields: [
    { name: 'source', label: 'Came from', type: 'text', access: serverSet },
    { name: 'landing', type: 'select', options: wordOptions([...LANDINGS]), ...internal },
    ...['referrer', ...CAMPAIGN_TAGS, ...CLICK_IDS].map((name): Field => ({
      name,
      type: 'text',
      ...internal,
    })),
  ],
}
