import { lineField, pointsField, rowsField, textField } from '@collections/catalogue/copy-fields'
import { isOfferedOnline } from '@/domain/catalogue/service'
import {
  closing,
  heading,
  hero,
  HIDDEN_IF_EMPTY,
  points,
  prose,
  section,
  steps,
  suitability,
} from './sections'
import { serviceLink } from './service-link'

/** A row's id is the value of /booking?treatment=. */
const treatments = () =>
  section('treatments', 'Treatment cards', [
    ...heading(),
    pointsField('cards', 'Cards', { row: 'card', maxRows: 60, description: HIDDEN_IF_EMPTY }, [
      lineField('category', 'Category', {
        required: true,
        max: 24,
        description: 'Cards of one category stand together, under one filter button.',
      }),
      {
        name: 'service',
        label: 'What its Book link books',
        ...serviceLink(isOfferedOnline, {
          description:
            'Leave it empty for this page’s service. The card shows the length and price of one chosen here, and is hidden if that is retired.',
        }),
      },
    ]),
  ])

export const unani = [
  hero(),
  prose('idea', 'The four humours'),
  steps('visit', 'What happens in a consultation'),
  treatments(),
  closing(),
]

export const cupping = [
  hero(),
  prose(
    'kinds',
    'Dry or wet',
    textField('note', 'Note in bold'),
    rowsField('comparison', 'Side by side', { row: 'line', maxRows: 8 }, [
      lineField('title', 'What is compared', { required: true, max: 40 }),
      lineField('dry', 'Dry cupping', { required: true, max: 120 }),
      lineField('wet', 'Wet cupping', { required: true, max: 120 }),
    ]),
  ),
  steps('visit', 'Your visit'),
  suitability('Cupping is not for everyone'),
  section('others', 'All our therapies', heading(), 'It lists every service that has a page.'),
  closing(),
]

export const acupressure = [
  hero(),
  treatments(),
  points('reasons', 'Why choose acupressure here', 8),
  suitability('Is acupressure right for you?'),
  closing(),
]
