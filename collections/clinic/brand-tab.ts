import type { Tab } from 'payload'
import { readMainColour } from '@/domain/clinic-details/facts'
import { checkedText } from './checked-fields'

export const brandTab: Tab = {
  label: 'Logo and colour',
  fields: [
    checkedText(readMainColour, {
      name: 'mainColour',
      label: 'Main colour',
      admin: {
        description:
          'The site, its drawings, mail and this admin take their shades from it. Empty is the deep green.',
        components: { Field: '@/admin/clinic/colour-field#ColourField' },
      },
    }),
    {
      name: 'logo',
      type: 'upload',
      relationTo: 'media',
      admin: {
        description:
          'Best as a PNG with a clear background and no margin. It is shown on a light ground. One more than twice as wide as it is tall stands in for the clinic’s name.',
      },
    },
    {
      name: 'favicon',
      label: 'Favicon',
      type: 'upload',
      relationTo: 'media',
      admin: {
        description:
          'The small square picture on a browser’s tab. Empty uses the logo, unless that is wide.',
      },
    },
  ],
}
