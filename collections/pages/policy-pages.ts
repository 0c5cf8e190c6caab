import { lineField, paragraphsField, rowsField } from '@collections/catalogue/copy-fields'
import { hero, section, title, intro } from './sections'

/** A row's id is its anchor on the page. */
export const policy = () => [
  hero(),
  {
    ...rowsField('sections', 'Sections', { row: 'section', maxRows: 20 }, [
      lineField('title', 'Heading', { required: true }),
      paragraphsField('text', 'Text', {
        required: true,
        max: 6000,
        description:
          'Each line is a paragraph. Start it with a dash (-) to make it a point in a list.',
      }),
    ]),
    required: true,
  },
  section('contact', 'Above the clinic’s contact details', [title(), intro()]),
]
