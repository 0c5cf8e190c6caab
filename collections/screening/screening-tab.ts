import type { Tab } from 'payload'
import { MAX_QUESTIONS } from '@/domain/screening/form'
import { cleanLine } from '@/domain/typed-text'
import type { Service } from '@/payload-types'
import { rowsField } from '@collections/catalogue/copy-fields'

/** The words are stored with each patient's answers, so a setting must not be able to change them. */
function wordingProblem(text: string, max: number) {
  if (text.length > max) return `Shorten this from ${text.length} characters to ${max}.`
  return /\{\w+\}/.test(text) ? 'Placeholders are not filled in here. Write it out in full.' : null
}

const typed = (value: unknown) => (typeof value === 'string' ? cleanLine(value) : '')

export const screeningTab: Tab = {
  label: 'Health form',
  description:
    'Patients answer it after booking, or at the desk. Leave it empty for a service that needs none.',
  fields: [
    rowsField(
      'screeningQuestions',
      'Yes-or-no questions',
      { row: 'question', maxRows: MAX_QUESTIONS },
      [
        {
          name: 'title',
          label: 'Question',
          type: 'text',
          required: true,
          validate: (value: unknown) =>
            typed(value) ? (wordingProblem(typed(value), 300) ?? true) : 'Write the question.',
        },
        {
          name: 'worrying',
          label: 'The doctor must see it if the answer is',
          type: 'radio',
          defaultValue: 'yes',
          options: [
            { value: 'yes', label: 'Yes' },
            { value: 'no', label: 'No' },
          ],
        },
      ],
    ),
    {
      name: 'consentText',
      label: 'What the patient agrees to',
      type: 'textarea',
      admin: {
        description: 'Answers that were already given keep the words that the patient saw.',
        disableListColumn: true,
        disableListFilter: true,
      },
      validate: (value: unknown, { data }: { data: Partial<Service> }) =>
        !typed(value) && data.screeningQuestions?.length
          ? 'Write what the patient agrees to, or remove the questions.'
          : (wordingProblem(typed(value), 3000) ?? true),
    },
  ],
}
