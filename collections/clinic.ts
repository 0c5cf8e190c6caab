import type { Field, GlobalConfig, Tab } from 'payload'
import { PICTURES } from '@/domain/catalogue/pictures'
import { youtubeIdWithStart } from '@/domain/posts/video'
import { frontDesk } from './access'
import { auditSettings } from './staff/audit-hooks'
import { cleanedText, linkField, phoneField } from './fields'
import { refreshSite } from './refresh-site'

const contact: Tab = {
  label: 'Contact',
  fields: [
    {
      type: 'row',
      fields: [
        {
          name: 'name',
          label: 'Clinic name',
          type: 'text',
          required: true,
          defaultValue: 'Tadbeer',
        },
        {
          name: 'tagline',
          type: 'text',
          required: true,
          defaultValue: 'Centre for Pain Relief & Healing',
        },
      ],
    },
    {
      name: 'company',
      type: 'text',
      admin: { description: 'The legal name, shown after “A unit of”.' },
    },
    {
      type: 'row',
      fields: [
        phoneField({ name: 'phone', admin: { description: 'For calls and WhatsApp.' } }),
        { name: 'email', type: 'email' },
      ],
    },
    {
      name: 'address',
      type: 'group',
      fields: [
        { name: 'street', label: 'Building and street', type: 'text' },
        {
          type: 'row',
          fields: [
            { name: 'area', type: 'text', required: true, defaultValue: 'Frazer Town' },
            { name: 'city', type: 'text', required: true, defaultValue: 'Bangalore' },
            {
              name: 'postalCode',
              label: 'PIN code',
              type: 'text',
              required: true,
              defaultValue: '560005',
            },
          ],
        },
      ],
    },
    {
      name: 'mapPlace',
      label: 'Place on the map',
      type: 'text',
      admin: {
        description:
          'What to search for on Google Maps: the clinic’s name there, or its plus code. Empty uses the address.',
      },
    },
    {
      type: 'row',
      fields: [
        linkField({ name: 'instagramUrl', label: 'Instagram' }),
        linkField({ name: 'facebookUrl', label: 'Facebook' }),
      ],
    },
  ],
}

const people: Tab = {
  label: 'People',
  fields: [
    {
      name: 'doctor',
      type: 'group',
      fields: [
        { name: 'name', type: 'text' },
        {
          name: 'qualifications',
          type: 'text',
          required: true,
          defaultValue: 'Degrees in Unani medicine',
        },
        { name: 'registration', label: 'Practitioner registration', type: 'text' },
        {
          name: 'yearsOfExperience',
          label: 'Years of experience',
          type: 'number',
          required: true,
          min: 1,
          defaultValue: 35,
        },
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
        { name: 'quote', type: 'textarea', required: true },
        {
          type: 'row',
          fields: [
            { name: 'name', type: 'text', required: true },
            { name: 'title', type: 'text' },
          ],
        },
      ],
    },
  ],
}

const pictures: Tab = {
  label: 'Photos and videos',
  fields: [
    {
      name: 'photos',
      type: 'array',
      admin: { description: 'A photo takes the place of that page’s drawing.' },
      fields: [
        {
          name: 'place',
          type: 'select',
          required: true,
          options: Object.entries(PICTURES).map(([value, label]) => ({ value, label })),
        },
        { name: 'image', type: 'upload', relationTo: 'media', required: true },
      ],
    },
    {
      name: 'videos',
      type: 'array',
      maxRows: 3,
      admin: { description: 'The tabs of “What is cupping?” on the home page.' },
      fields: [
        { name: 'title', type: 'text', required: true },
        cleanedText(
          { name: 'youtubeId', label: 'YouTube link or id', required: true },
          youtubeIdWithStart,
          'Paste the link from YouTube’s Share button',
        ),
      ],
    },
  ],
}

const advertising: Tab = {
  label: 'Advertising',
  fields: [
    cleanedText(
      {
        name: 'advertisingTag',
        label: 'Google Ads conversion',
        admin: {
          description:
            'The “send_to” value of the conversion. The tag loads on the confirmation screen only.',
        },
      },
      (typed) => /AW-\d+\/[\w-]+/.exec(typed)?.[0],
      'Enter it as AW-123456789/AbCdEfG',
    ),
  ],
}

const months = (name: string, label: string): Field => ({
  name,
  label,
  type: 'number',
  required: true,
  defaultValue: 12,
  min: 1,
  max: 120,
})

const privacy: Tab = {
  label: 'Privacy',
  fields: [
    {
      name: 'retentionMonths',
      label: 'Months to keep',
      type: 'group',
      admin: {
        description: 'Anything older is deleted for good. The privacy page shows these figures.',
      },
      fields: [
        months('abandonedPayments', 'Abandoned payments'),
        months('contactMessages', 'Contact messages'),
        months('mail', 'Sent mail'),
      ],
    },
  ],
}

export const clinic: GlobalConfig = {
  slug: 'clinic',
  label: 'Clinic details',
  admin: { group: 'Settings' },
  access: { read: frontDesk, update: frontDesk },
  hooks: { afterChange: [auditSettings, refreshSite] },
  fields: [
    { type: 'tabs', tabs: [contact, people, pictures, advertising, privacy] },
    { name: 'launchReviewed', type: 'text', hasMany: true, admin: { hidden: true } },
  ],
}
