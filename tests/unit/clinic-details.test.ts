import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { contrast } from '@/domain/brand/colour'
import { GREEN, paletteFor } from '@/domain/brand/palette'
import * as facts from '@/domain/clinic-details/facts'
import * as links from '@/domain/clinic-details/links'

const read = { ...facts, ...links }
const INSTAGRAM = 'https://www.instagram.com/alshifa.clinic'
const SHORT_LINK = 'https://maps.app.goo.gl/AbC123'

test.each([
  ['readPinCode', ' 560 005 ', '560005'],
  ['readPinCode', 'PIN: 560-005', '560005'],
  ['readInstagram', '@alshifa.clinic', INSTAGRAM],
  ['readInstagram', 'alshifa.clinic', INSTAGRAM],
  ['readInstagram', 'instagram.com/alshifa.clinic/?igsh=abc', INSTAGRAM],
  ['readInstagram', `See my profile: ${INSTAGRAM}?utm_source=qr`, INSTAGRAM],
  ['readFacebook', 'alshifa', 'https://www.facebook.com/alshifa'],
  [
    'readFacebook',
    'm.facebook.com/profile.php?id=61&mibextid=x',
    'https://m.facebook.com/profile.php?id=61',
  ],
  ['readMapPlace', `Al-Shifa\n${SHORT_LINK}`, SHORT_LINK],
  ['readMapPlace', ' XJX7+2F  Bengaluru', 'XJX7+2F Bengaluru'],
  ['readReviewsLink', 'g.page/r/AbC/review', 'https://g.page/r/AbC/review'],
  ['readGstin', 'GSTIN: 27 aapfu0939f 1zv', '27AAPFU0939F1ZV'],
  ['readKpmeNumber', 'KPME Reg. No. blu01234ayucl', 'BLU01234AYUCL'],
  ['readCompany', 'A unit of Shifa Health LLP', 'Shifa Health LLP'],
  ['readAttribution', '— A patient', 'A patient'],
  ['readMainColour', '6B1E2B', '#6b1e2b'],
  ['readMainColour', '#036', '#003366'],
  ['readQuote', '“Very clean rooms.”', 'Very clean rooms.'],
  ['readQuote', '"“Very clean rooms”".', 'Very clean rooms.'],
  ['readQuote', '"Very clean rooms.', 'Very clean rooms.'],
  ['readQuote', '“She said “rest”, and I did.”', 'She said “rest”, and I did.'],
  ['readQuote', '“Kind” and “calm”', '“Kind” and “calm”'],
])('%s takes %j as %j', (reader, typed, meant) => {
  expect(read[reader](typed)).toBe(meant)
  expect(read[reader](meant)).toBe(meant)
})

test.each([
  ['readPinCode', '05', /six digits/],
  ['readPinCode', '056005', /six digits/],
  ['readInstagram', 'instagram.com', /handle/],
  ['readInstagram', 'https://www.instagram.com/reel/AbC/', /to a post/],
  ['readInstagram', 'https://example.com/alshifa', /not Instagram/],
  ['readFacebook', 'https://example.com/alshifa', /link to your page/],
  ['readMapPlace', '<iframe src="https://www.google.com/maps/embed?pb=1">', /Send a link/],
  ['readMapPlace', 'https://example.com/map', /not from Google Maps/],
  ['readReviewsLink', 'javascript:alert(1)', /press Share/],
  ['readGstin', '27AAPFU0939F1Z', /15 characters/],
  ['readGstin', '27AAPFU0938F1ZV', /One character is wrong/],
  ['readKpmeNumber', 'applied', /certificate/],
  ['readMainColour', 'maroon', /enter a code/],
  ['readMainColour', '#ffcc00', /Too pale/],
  ['readQuote', '“”', /patient’s words/],
])('%s refuses %j with the reason', (reader, typed, reason) => {
  expect(read[reader](typed).problem).toMatch(reason)
})

test('a Maps link leads the directions, and is never searched for as words', () => {
  const mapOf = (place) => new URL(links.mapLinks(place, 'Cox Town').mapEmbedUrl).searchParams
  expect(links.mapLinks(SHORT_LINK, 'Cox Town').directionsUrl).toBe(SHORT_LINK)
  expect(mapOf(SHORT_LINK).get('q')).toBe('Cox Town')
  expect(mapOf('https://www.google.com/maps/place/X/@1,2,17z/data=!3d12.99!4d77.61').get('q')).toBe(
    '12.99,77.61',
  )
})

const theme = Object.fromEntries(
  [...readFileSync('src/ui/theme.css', 'utf8').matchAll(/--color-([\w-]+): (#\w{6});/g)].map(
    ([, name, hex]) => [name, hex],
  ),
)

test('the palette’s green is the stylesheet’s', () => {
  expect(theme).toMatchObject(GREEN)
})

test('any colour, or the darker one offered for it, keeps the site’s words at AA contrast', () => {
  const pairs = [
    ...['forest', 'leaf', 'ink', 'muted', 'brass-ink'].flatMap((words) =>
      ['paper', 'ivory', 'parchment', 'sage'].map((ground) => [words, ground]),
    ),
    ...['ivory', 'sage', 'moss', 'brass-light'].flatMap((words) =>
      ['forest', 'forest-deep'].map((ground) => [words, ground]),
    ),
  ]
  fc.assert(
    fc.property(fc.nat(0xffffff), (number) => {
      const reading = facts.readMainColour(number.toString(16).padStart(6, '0'))
      const main = reading.problem ? /#\w{6}/.exec(reading.problem)[0] : reading
      expect(facts.readMainColour(main)).toBe(main)
      const colours = { ...theme, ...paletteFor(main) }
      expect(pairs.filter(([one, other]) => contrast(colours[one], colours[other]) < 4.5)).toEqual(
        [],
      )
    }),
    { seed: 1, numRuns: 200 },
  )
})
