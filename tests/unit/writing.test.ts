import { expect, test } from 'vitest'
import { publicationOf } from '@/domain/posts/publication'
import { imageAddress, linkAddress } from '@/domain/posts/addresses'
import { directionOf, languageOf } from '@/domain/posts/language'
import { legalWarnings, searchAdvice } from '@/domain/posts/post-advice'
import { nearestStyle, TEXT_STYLES } from '@/domain/posts/text-styles'
import { videoPlayer } from '@/domain/posts/video'

test.each([
  [
    'https://www.dropbox.com/scl/fi/abc/cups.jpg?rlkey=k&dl=0',
    'https://www.dropbox.com/scl/fi/abc/cups.jpg?rlkey=k&raw=1',
  ],
  ['https://drive.google.com/open?id=AbC', 'https://drive.google.com/thumbnail?id=AbC&sz=w1600'],
  [' example.com/a b.png ', 'https://example.com/a%20b.png'],
  ['data:image/png;base64,AAAA', 'data:image/png;base64,AAAA'],
  ['data:image/svg+xml;base64,AAAA', null],
  ['javascript:alert(1)', null],
  ['a picture of cups', null],
])('the image %s is %s', (typed, address) => expect(imageAddress(typed)).toBe(address))

test.each([
  ['/booking?service=cupping', '/booking?service=cupping'],
  ['www.example.com', 'https://www.example.com/'],
  ['https://https://example.com/a', 'https://example.com/a'],
  ['https:///booking?service=cupping', '/booking?service=cupping'],
  ['https://booking/', '/booking'],
  ['https://blog/first-visit', '/blog/first-visit'],
  ['https://#fees', '#fees'],
  ['https://desk@example.com', 'mailto:desk@example.com'],
  ['https://a-b.example.com/x', 'https://a-b.example.com/x'],
  ['tel:+918023456789', 'tel:+918023456789'],
  [' Java\tScript:alert(1)', null],
  ['/\\example.com', null],
  ['data:text/html,x', null],
])('the link %j is %s', (typed, address) => expect(linkAddress(typed)).toBe(address))

test('a video is played from its id alone', () => {
  expect(videoPlayer('https://m.youtube.com/watch?feature=x&v=AAAAAAAAAAA').src).toBe(
    'https://www.youtube-nocookie.com/embed/AAAAAAAAAAA?autoplay=1&rel=0',
  )
  expect(videoPlayer('https://youtube.com.example.com/watch?v=AAAAAAAAAAA')).toBeNull()
})

test.each([
  ['Hijama cures migraine.', 1],
  ['It helps manage diabetes. It lowers blood pressure!', 2],
  ['There are no side effects.', 1],
  ['Hijama is not a cure for anything.', 0],
  ['Tell the doctor if you have diabetes.', 0],
])('%s gets %i warning(s)', (text, count) => expect(legalWarnings(text)).toHaveLength(count))

test('advice says where the focus keyword is missing', () => {
  const advice = searchAdvice({
    title: 'Wet Cupping, explained',
    slug: 'wet-cupping',
    description: 'On wet cuppings',
    focusKeyword: 'wet cupping',
    text: 'Wet cupping is old.',
  })
  expect(advice.filter(({ text }) => text.includes('keyword')).map(({ good }) => good)).toEqual([
    true,
    true,
    false,
    true,
  ])
})

test('the toolbar has 35 colours, 35 backgrounds, two fonts and three sizes', () => {
  expect(Object.values(TEXT_STYLES).map((styles) => Object.keys(styles).length)).toEqual([
    3, 2, 35, 35,
  ])
})

test.each([
  ['https://youtu.be/AAAAAAAAAAA?si=x&t=90', '&start=90', 'v=AAAAAAAAAAA&t=90'],
  ['https://www.youtube.com/watch?v=AAAAAAAAAAA&t=1h1m5s', '&start=3665', '&t=3665'],
  ['https://vimeo.com/123/abcdef0123?share=copy', '&h=abcdef0123', '/123/abcdef0123'],
  ['https://player.vimeo.com/video/123?h=abc123#t=1m2s', '&h=abc123#t=62s', '/123/abc123#t=62s'],
])('the video %s keeps its start and key', (typed, inPlayer, inLink) => {
  const { src, href } = videoPlayer(typed)
  expect([src.slice(-inPlayer.length), href.slice(-inLink.length)]).toEqual([inPlayer, inLink])
})

test.each([
  ['Hijama کے بعد 24 گھنٹے تک Gym نہ جائیں', null, 'rtl', 'ur'],
  ['Hijama کے بعد 24 گھنٹے تک Gym نہ جائیں', 'ltr', 'ltr', 'ur'],
  ['حجامہ is the Urdu word', null, 'ltr', 'en'],
  ['Gym', 'rtl', 'rtl', 'en'],
  ['حجامہ کیا ہے؟', 'ltr', 'rtl', 'ur'],
  ['الحجامة سنة', null, 'rtl', 'ar'],
  ['ಹಿಜಾಮಾ ಎಂದರೇನು', null, 'ltr', 'kn'],
  ['24', null, undefined, undefined],
])('%s, set to %s, runs %s in %s', (text, chosen, direction, language) =>
  expect([directionOf(text, chosen), languageOf(text)]).toEqual([direction, language]),
)

test.each([
  ['text', [255, 0, 0], 'text-medium-red'],
  ['text', [0, 32, 96], 'text-darkest-blue'],
  ['text', [34, 34, 34], null],
  ['text', [255, 255, 255], null],
  ['fill', [255, 255, 0], 'fill-light-yellow'],
  ['fill', [0, 255, 0], 'fill-light-green'],
  ['fill', [211, 211, 211], 'fill-light-grey'],
  ['fill', [255, 255, 255], null],
])('a pasted %s colour %j becomes %s', (kind, rgb, key) =>
  expect(nearestStyle(kind, rgb)).toBe(key),
)

test('a post is published, not scheduled, in a browser whose clock lags the server’s', () => {
  const ahead = (seconds) => new Date(Date.now() + seconds * 1000).toISOString()
  const stateAt = (publishedDate) =>
    publicationOf({ _status: 'published', publishedDate, updatedAt: ahead(31) }).state
  expect([stateAt(ahead(30)), stateAt(ahead(90))]).toEqual(['live', 'scheduled'])
})
