import type { Field, Tab } from 'payload'
import type { AfterVisitKind } from '@/domain/messages/mail'

interface Setting {
  label: string
  description: string
  defaultValue: boolean
}

function message(
  name: string,
  kind: AfterVisitKind,
  { label, description, defaultValue }: Setting,
): Field[] {
  const preview = {
    path: '@/admin/aftercare/message-preview#MessagePreview',
    serverProps: { kind },
  }
  return [
    { name, label, type: 'checkbox', defaultValue, admin: { description } },
    { name: `${name}Preview`, type: 'ui', admin: { components: { Field: preview } } },
  ]
}

export const afterVisitTab: Tab = {
  label: 'After a visit',
  fields: [
    ...message('sendsAftercare', 'aftercare', {
      label: 'Send a link to the aftercare',
      description:
        'Soon after a visit is marked completed, if its service has “Post-treatment care”. A course gets it once.',
      defaultValue: true,
    }),
    ...message('sendsComeAgain', 'come-again', {
      label: 'Remind patients to come again',
      description:
        'Once, on the day that the practitioner chose, if the patient agreed and has booked nothing.',
      defaultValue: true,
    }),
    ...message('asksForReview', 'review', {
      label: 'Ask for a Google review',
      description: 'The day after a completed visit. Everyone alike is asked, at most once a year.',
      defaultValue: false,
    }),
  ],
}
