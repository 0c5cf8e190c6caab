import type { Tab } from 'payload'
import { phoneField } from '@collections/fields'
import {
  readCompany,
  readEmail,
  readGstin,
  readKpmeNumber,
  readPinCode,
  wordsUpTo,
} from '@/domain/clinic-details/facts'
import {
  readFacebook,
  readInstagram,
  readMapPlace,
  readReviewsLink,
} from '@/domain/clinic-details/links'
import { readUpiId } from '@/domain/money/upi'
import { checkedText } from './checked-fields'

export const contactTab: Tab = {
  label: 'Contact',
  fields: [
    {
      type: 'row',
      fields: [
        checkedText(wordsUpTo(80), {
          name: 'name',
          label: 'Clinic name',
          required: true,
          defaultValue: 'Tadbeer',
        }),
        checkedText(wordsUpTo(100), {
          name: 'tagline',
          required: true,
          defaultValue: 'Centre for Pain Relief & Healing',
        }),
      ],
    },
    {
      type: 'row',
      fields: [
        phoneField({ name: 'phone', admin: { description: 'For calls.' } }),
        phoneField({
          name: 'whatsApp',
          label: 'WhatsApp number',
          admin: { description: 'Empty uses the phone.' },
        }),
        checkedText(readEmail, { name: 'email' }),
      ],
    },
    {
      type: 'row',
      fields: [
        checkedText(readCompany, {
          name: 'company',
          admin: { description: 'The legal name, shown after “A unit of”.' },
        }),
        checkedText(readKpmeNumber, {
          name: 'kpmeNumber',
          label: 'KPME number',
          admin: { description: 'Shown in the footer, in mail, and on receipts and bills.' },
        }),
        checkedText(readGstin, {
          name: 'gstin',
          label: 'GSTIN',
          admin: { description: 'If the clinic has one. Shown beside the KPME number.' },
        }),
      ],
    },
    checkedText(readUpiId, {
      name: 'upiId',
      label: 'UPI id',
      admin: {
        description:
          'Bills then show a QR code for the exact amount. Scan one yourself first, to check whose account it names.',
      },
    }),
    {
      name: 'address',
      type: 'group',
      fields: [
        checkedText(wordsUpTo(200), { name: 'street', label: 'Building and street' }),
        {
          type: 'row',
          fields: [
            checkedText(wordsUpTo(60), {
              name: 'area',
              required: true,
              defaultValue: 'Frazer Town',
            }),
            checkedText(wordsUpTo(60), { name: 'city', required: true, defaultValue: 'Bangalore' }),
            checkedText(readPinCode, {
              name: 'postalCode',
              label: 'PIN code',
              required: true,
              defaultValue: '560005',
            }),
          ],
        },
      ],
    },
    checkedText(readMapPlace, {
      name: 'mapPlace',
      label: 'Place on the map',
      admin: {
        description:
          'The clinic’s name or plus code on Google Maps, or a link to it. A short link from Share is used for directions, and the map on the Contact page then shows the address. Empty uses the address for both.',
      },
    }),
    checkedText(readReviewsLink, {
      name: 'reviewsUrl',
      label: 'Google reviews',
      admin: { description: 'Find the clinic on Google Maps, press Share, and paste the link.' },
    }),
    {
      type: 'row',
      fields: [
        checkedText(readInstagram, {
          name: 'instagramUrl',
          label: 'Instagram',
          admin: { placeholder: '@yourclinic' },
        }),
        checkedText(readFacebook, {
          name: 'facebookUrl',
          label: 'Facebook',
          admin: { placeholder: 'facebook.com/yourclinic' },
        }),
      ],
    },
  ],
}
