import {
  lineField,
  linesField,
  pointsField,
  rowsField,
  textField,
} from '@collections/catalogue/copy-fields'
import { PICTURES } from '@/domain/catalogue/pictures'
import {
  closing,
  facts,
  heading,
  hero,
  HIDDEN_IF_EMPTY,
  points,
  section,
  steps,
  suitability,
} from './sections'
import { serviceLink } from './service-link'

const programmeHero = () => hero(facts('facts', 'Facts under the buttons', 3))
const duration = () => lineField('duration', 'How long', { max: 30 })

const booking = () =>
  section('booking', 'Booking form', [
    ...heading(),
    lineField('hoursTitle', 'Heading of the hours', {
      max: 40,
      description: 'Used while the form’s first service has hours of its own.',
    }),
    facts('durations', 'How long it takes', 6),
    linesField('notes', 'Before you come'),
  ])

const questions = () =>
  section('questions', 'Frequently asked questions', [
    ...heading(),
    rowsField(
      'points',
      'Questions',
      { row: 'question', maxRows: 20, description: HIDDEN_IF_EMPTY },
      [
        lineField('title', 'Question', { required: true, max: 150 }),
        textField('text', 'Answer', { required: true, max: 1000 }),
      ],
    ),
  ])

export const regimen = [
  programmeHero(),
  steps('process', 'The process'),
  section('therapies', 'The therapies', [
    ...heading(),
    pointsField(
      'cards',
      'Therapies',
      { row: 'therapy', maxRows: 12, description: HIDDEN_IF_EMPTY },
      [
        lineField('english', 'Name in English', { required: true, max: 30 }),
        {
          name: 'picture',
          type: 'select',
          required: true,
          defaultValue: 'greek-regimen',
          options: Object.entries(PICTURES).map(([value, label]) => ({ value, label })),
          admin: { isClearable: false },
        },
        {
          name: 'service',
          label: 'Leads to the page of',
          ...serviceLink(({ slug, retired }) => !!slug && !retired, {
            description: 'If that service is retired, the card is hidden.',
          }),
        },
      ],
    ),
  ]),
  points('conditions', 'What people consult us about', 10),
  points('reasons', 'Why choose it', 8),
  booking(),
  questions(),
  closing('Still have questions?'),
]

export const detox = [
  programmeHero(),
  points('problems', 'Why people ask', 8),
  section('phases', 'What the detox is', [
    ...heading(),
    rowsField('points', 'Phases', { row: 'phase', maxRows: 4, description: HIDDEN_IF_EMPTY }, [
      lineField('meaning', 'Small line above the name', { max: 30 }),
      lineField('title', 'Name', { required: true, max: 20 }),
      duration(),
      textField('text', 'Text', { required: true }),
    ]),
  ]),
  points('benefits', 'Benefits', 9),
  steps('journey', 'How it works', 8, duration()),
  suitability(
    'Is the programme right for you?',
    pointsField('assurances', 'Assurances under the lists', { row: 'assurance', maxRows: 6 }),
  ),
  questions(),
  closing(),
  booking(),
  section('disclaimer', 'Disclaimer', [textField('text', 'Text', { required: true, max: 1000 })]),
]
