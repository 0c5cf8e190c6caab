import type { Tab } from 'payload'
import * as z from 'zod/mini'
import { cleanedText } from '@collections/fields'
import { PICTURES } from '@/domain/catalogue/pictures'
import { youtubeIdWithStart } from '@/domain/posts/video'
import { cleanLine } from '@/domain/typed-text'
import { checkedText } from './checked-fields'

const photoRows = z.catch(z.array(z.object({ place: z.nullish(z.string()) })), [])

function repeatedPlaces(rows: unknown) {
  const places = photoRows.parse(rows).map(({ place }) => place)
  return Object.entries(PICTURES)
    .filter(([place]) => places.indexOf(place) !== places.lastIndexOf(place))
    .map(([, label]) => label)
}

function onePhotoToAPlace(rows: unknown, { previousValue }: { previousValue?: unknown }) {
  const stored = repeatedPlaces(previousValue)
  const repeated = repeatedPlaces(rows).find((label) => !stored.includes(label))
  return !repeated || `“${repeated}” has two photos, and can show only one`
}

export const picturesTab: Tab = {
  label: 'Photos and videos',
  fields: [
    {
      name: 'gallery',
      label: 'The rooms',
      type: 'upload',
      relationTo: 'media',
      hasMany: true,
      maxRows: 12,
      admin: {
        description:
          'A gallery on the About page, in this order. Each picture’s description is its caption.',
      },
    },
    {
      name: 'photos',
      type: 'array',
      admin: { description: 'A photo takes the place of that page’s drawing.' },
      validate: onePhotoToAPlace,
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
        checkedText(cleanLine, { name: 'title', required: true }),
        cleanedText(
          { name: 'youtubeId', label: 'YouTube link or id', required: true },
          youtubeIdWithStart,
          'Paste the link from YouTube’s Share button',
        ),
      ],
    },
  ],
}
