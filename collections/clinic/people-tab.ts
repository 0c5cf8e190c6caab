import type { Tab } from 'payload'
import { readAttribution, readQuote, wordsUpTo } from '@/domain/clinic-details/facts'
import { cleanLine } from '@/domain/typed-text'
import { checkedParagraphs, checkedText, wholeNumber } from './checked-fields'

export const peopleTab: Tab = {
  label: 'People',
  fields: [
    {
      name: 'doctor',
      type: 'group',
      fields: [
        checkedText(wordsUpTo(100), { name: 'name' }),
        checkedText(wordsUpTo(200), {
          name: 'qualifications',
          required: true,
          defaultValue: 'Degrees in Unani medicine',
        }),
        checkedText(cleanLine, { name: 'registration', label: 'Practitioner registration' }),
        wholeNumber(
          { name: 'yearsOfExperience', label: 'Years of experience', defaultValue: 35 },
          80,
        ),
        { name: 'photo', type: 'upload', relationTo: 'media' },
      ],
    },
    {
      name: 'hasWomanPractitioner',
      label: 'Patients can ask for a woman practitioner',
      type: 'checkbox',
      defaultValue: false,
    },
    {
      name: 'testimonials',
      type: 'array',
      maxRows: 3,
      admin: {
        description: 'Only a patient’s own words, with their consent, and no claim of a cure.',
      },
      fields: [
        checkedParagraphs(readQuote, 'quote'),
        {
          type: 'row',
          fields: [
            checkedText(readAttribution, { name: 'name', required: true }),
            checkedText(cleanLine, { name: 'title', admin: { placeholder: 'Teacher, Cox Town' } }),
          ],
        },
      ],
    },
  ],
}
