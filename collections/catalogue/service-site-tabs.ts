import type { CheckboxField, Field, FieldHook, Tab } from 'payload'
import { PICTURES } from '@/domain/catalogue/pictures'
import { cleanSlug, USUAL_DRAWING } from '@/domain/catalogue/service-page'
import { minutesField, paiseField } from '@collections/fields'
import {
  lineField,
  linesField,
  paragraphsField,
  pointsField,
  searchFields,
  textField,
} from './copy-fields'

const tick = (name: string, label: string, defaultValue: boolean): CheckboxField => ({
  name,
  label,
  type: 'checkbox',
  defaultValue,
})

const folded = (label: string, fields: Field[]): Field => ({
  type: 'collapsible',
  label,
  admin: { initCollapsed: true },
  fields,
})

export const chartTab: Tab = {
  label: 'Price chart',
  fields: [
    tick('onChart', 'Show it on the price chart', true),
    {
      name: 'chartHeading',
      label: 'Under the heading',
      type: 'text',
      maxLength: 60,
      admin: {
        description: 'Choose one, or type a new one. Empty means “Other therapies”, or “Add-ons”.',
        components: { Field: '@/admin/catalogue/chart-heading-field#ChartHeadingField' },
      },
    },
    paiseField({
      name: 'withSteamPaise',
      label: 'Price with steam',
      admin: { description: 'The whole price, steam included. Leave it empty if there is none.' },
    }),
  ],
}

/** Text with no letter or digit stays as typed, for `validate` to refuse. */
const tidySlug: FieldHook = ({ value }: { value?: unknown }) =>
  typeof value === 'string' ? cleanSlug(value) || value.trim() || null : value

const slug: Field = {
  name: 'slug',
  label: 'Page address',
  type: 'text',
  hooks: { beforeValidate: [tidySlug], beforeDuplicate: [() => null] },
  validate: (value: string | null | undefined) =>
    !value?.trim() || !!cleanSlug(value) || 'Use letters or digits, such as fire-cupping',
  admin: { components: { Field: '@/admin/catalogue/page-address-field#PageAddressField' } },
}

export const pageTab: Tab = {
  label: 'Page',
  fields: [
    slug,
    textField('summary', 'In a sentence', {
      max: 200,
      description: 'Under the name, on its page and its card. Whatever you leave empty is hidden.',
    }),
    {
      type: 'row',
      fields: [
        lineField('unaniName', 'Name in Unani medicine', { max: 60 }),
        minutesField({
          name: 'shortestMinutes',
          label: 'Shortest visit in minutes',
          admin: { description: 'With 45 here and a length of 60, it reads “45–60 minutes”.' },
        }),
      ],
    },
    paragraphsField('about', 'About it'),
    pointsField('benefits', 'Key benefits', { row: 'benefit', maxRows: 8 }),
    pointsField('process', 'Treatment process', { row: 'step', maxRows: 8 }),
    linesField('conditions', 'People consult us about'),
    linesField('notSuitable', 'Not for you, or not yet, if'),
    linesField('aftercare', 'Post-treatment care'),
    folded('Picture', [
      {
        name: 'drawing',
        type: 'select',
        defaultValue: USUAL_DRAWING,
        options: Object.entries(PICTURES).map(([value, label]) => ({ value, label })),
        admin: { isClearable: false },
      },
      {
        name: 'photo',
        type: 'upload',
        relationTo: 'media',
        admin: { description: 'A photo takes the place of the drawing.' },
      },
    ]),
    folded('Links to the page', [
      tick('hasCard', 'A card on Services and Prices', true),
      tick('onHome', 'A card on the home page', false),
      tick('inMenu', 'In the Services menu', true),
      tick('inFooter', 'In the footer', true),
      {
        name: 'shortName',
        label: 'A shorter name for the menu and footer',
        type: 'text',
        maxLength: 40,
        hooks: { beforeDuplicate: [() => null] },
      },
    ]),
    folded('In search results', searchFields()),
  ],
}
