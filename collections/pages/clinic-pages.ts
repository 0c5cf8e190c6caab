import type { Field } from 'payload'
import {
  lineField,
  linesField,
  pointsField,
  rowsField,
  textField,
} from '@collections/catalogue/copy-fields'
import { PAGES } from '@/domain/pages/pages'
import {
  closing,
  eyebrow,
  facts,
  heading,
  hero,
  HIDDEN_IF_EMPTY,
  points,
  prose,
  section,
  steps,
  title,
} from './sections'

const LINKED_PAGES = ['unani', 'cupping', 'acupressure', 'regimen', 'detox'] as const

const cards = (maxRows: number, ...more: Field[]) =>
  pointsField('cards', 'Cards', { row: 'card', maxRows, description: HIDDEN_IF_EMPTY }, [
    lineField('kind', 'Small line above the title', { max: 40 }),
    {
      name: 'page',
      label: 'Leads to',
      type: 'select',
      required: true,
      defaultValue: LINKED_PAGES[0],
      options: LINKED_PAGES.map((value) => ({ value, label: PAGES[value].name })),
      admin: { isClearable: false, description: 'The card shows that page’s picture.' },
    },
    ...more,
  ])

export const home = [
  hero(
    rowsField('facts', 'The green strip', { row: 'fact', maxRows: 4 }, [
      lineField('title', 'Large words', { required: true, max: 30 }),
      lineField('text', 'Small words'),
    ]),
  ),
  section('therapies', 'Our core services', [...heading(), cards(5)]),
  section('programmes', 'Signature programmes', [
    ...heading(),
    cards(4, facts('facts', 'Facts', 2)),
  ]),
  section('benefits', 'Benefits of Hijama', heading(), 'The cards come from the Benefits page.'),
  prose('cupping', 'What is cupping?'),
  section('history', 'A short history', [
    title(),
    pointsField('points', 'Periods', { row: 'period', maxRows: 5, description: HIDDEN_IF_EMPTY }, [
      lineField('when', 'When', { max: 30 }),
    ]),
  ]),
  section('testimonials', 'Testimonials', heading(), 'The quotations are under Clinic details.'),
  closing(),
]

export const about = [
  hero(),
  prose('approach', 'Our approach'),
  section(
    'doctor',
    'Who you will see',
    [
      eyebrow(),
      textField('intro', 'Introduction', { required: true }),
      linesField('specialisations', 'Specialisations'),
    ],
    'The doctor’s name, photo and qualifications are under Clinic details.',
  ),
  points('reasons', 'What people consult us about', 12),
  steps('visit', 'Your first visit'),
  closing(),
]

export const benefits = [
  hero(),
  points(
    'reasons',
    'Why people come',
    12,
    textField('summary', 'In one sentence', {
      max: 120,
      description: 'For its card on the home page. Without one, it has no card there.',
    }),
  ),
  points('evidence', 'What is known, and what is not', 5),
  section('cautions', 'Your safety', [
    ...heading(),
    linesField('avoid', 'Do not have it if', { required: true }),
    linesField('mention', 'Tell the doctor first if', { required: true }),
  ]),
  closing(),
]

/** The chart and the cards between these come from the services. */
export const prices = [hero(), closing()]
