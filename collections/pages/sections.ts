import type { Field } from 'payload'
import {
  lineField,
  linesField,
  paragraphsField,
  pointsField,
  rowsField,
  textField,
} from '@collections/catalogue/copy-fields'

/** One band of a page, folded until it is opened. */
export const section = (
  name: string,
  label: string,
  fields: Field[],
  description?: string,
): Field => ({
  type: 'collapsible',
  label,
  admin: { initCollapsed: true, className: 'page-section' },
  fields: [{ name, type: 'group', label: false, admin: { hideGutter: true, description }, fields }],
})

export const eyebrow = () => lineField('eyebrow', 'Small line above the heading', { max: 60 })
export const title = () => lineField('title', 'Heading', { required: true })
export const intro = () => textField('intro', 'Introduction')
export const heading = () => [eyebrow(), title(), intro()]

export const hero = (...more: Field[]) =>
  section('hero', 'Top of the page', [...heading(), ...more])

export const closing = (label = 'Closing invitation to book') =>
  section('closing', label, [title(), textField('intro', 'Text')])

export const HIDDEN_IF_EMPTY = 'With none, the whole section is hidden.'

export const prose = (name: string, label: string, ...more: Field[]) =>
  section(name, label, [eyebrow(), title(), paragraphsField('text', 'Text'), ...more])

export const points = (name: string, label: string, maxRows: number, ...more: Field[]) =>
  section(name, label, [
    ...heading(),
    pointsField('points', 'Points', { row: 'point', maxRows, description: HIDDEN_IF_EMPTY }, more),
  ])

export const steps = (name: string, label: string, maxRows = 5, ...more: Field[]) =>
  section(name, label, [
    ...heading(),
    pointsField('steps', 'Steps', { row: 'step', maxRows, description: HIDDEN_IF_EMPTY }, more),
  ])

export const facts = (name: string, label: string, maxRows: number) =>
  rowsField(name, label, { row: 'fact', maxRows }, [
    lineField('title', 'Label', { required: true, max: 30 }),
    lineField('text', 'Figure', { required: true, max: 20 }),
  ])

export const suitability = (label: string, ...more: Field[]) =>
  section('suitability', label, [
    ...heading(),
    lineField('suitableTitle', 'Heading of the green list', { required: true }),
    linesField('suitable', 'Who it may suit', { required: true }),
    lineField('notSuitableTitle', 'Heading of the red list', { required: true }),
    linesField('notSuitable', 'Who should not have it', { required: true }),
    ...more,
  ])
