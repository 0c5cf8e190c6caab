import { expect, test } from 'vitest'
import { imageAddress, linkAddress } from '@/domain/posts/addresses'
import { legalWarnings, searchAdvice } from '@/domain/posts/post-advice'
import { TEXT_STYLES } from '@/domain/posts/text-styles'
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
  ['tel:+918023456789', 'tel:+918023456789'],
  [' Java\tScript:alert(1)', null],
  ['/\\example.com', null],
  ['data:text/html,x', null],
])('the link %j is %s', (typed, address) => expect(linkAddress(typed)).toBe(address))

test('a video is played from its id alone', () => {
  expect(videoPlayer('https://m.youtube.com/watch?feature=x&v=AAAAAAAAAAA&t=1').src).toBe(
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
