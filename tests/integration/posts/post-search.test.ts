import { expect, test } from 'vitest'
import { migrations } from '@migrations'
import { sharePath } from '@/domain/posts/post'
import { searchWordsOf } from '@/domain/posts/search-words'
import { searchPosts } from '@/server/posts/search-posts'
import { openClinic } from '../../support/clinic'
import { document, paragraph, publishable, text } from '../../support/posts'
import { profile } from '../../support/profile'

const clinic = await openClinic()
const { staff, deps } = clinic
const stored = deps.db.mongo.collection('posts')
const saying = (words) => ({ content: document(paragraph(text(words))) })
const publish = async (title, words, rest = {}) =>
  (await staff.post('posts', publishable(title, { ...saying(words), ...rest }))).body.doc
const titles = async (typed) => (await searchPosts(deps, typed)).posts.map(({ title }) => title)

test('search finds the start of a word in any script, with titles first', async () => {
  await publish('Hijama at home', 'Why we advise against it.')
  await publish('Sleep', 'A remedy after hijāma: rest your back.', { tags: ['Evenings'] })
  await publish('ಕನ್ನಡ', 'ಚಿಕಿತ್ಸೆಯ ನಂತರ')
  await publish('اردو', 'حِجامہ کے بعد')
  clinic.setClock(Date.now())
  for (const [typed, expected] of Object.entries({
    hijam: ['Hijama at home', 'Sleep'],
    ' "HIJAMA" -back ': ['Sleep'],
    ಚಿಕಿತ್ಸೆ: ['ಕನ್ನಡ'],
    'حجامه كے': ['اردو'],
    remedies: ['Sleep'],
    sleeping: ['Sleep'],
    evening: ['Sleep'],
    ijama: [],
    '.* ( \\ # \0': [],
    '': [],
  }))
    expect(await titles(typed), typed).toEqual(expected)
  expect(await searchPosts(deps, 'rest back')).toMatchObject({ total: 1, hasEveryWord: true })
  expect(await searchPosts(deps, 'rest zebra')).toMatchObject({ total: 1, hasEveryWord: false })
})

test('search follows what is published, and its words are in no answer', async () => {
  const post = await publish('Diet', 'Barley')
  await staff.patch(`posts/${post.id}?draft=true`, { ...saying('Lentils'), _status: 'draft' })
  clinic.setClock(Date.now())
  expect([await titles('barley'), await titles('lentil')]).toEqual([['Diet'], []])
  const { doc } = (await staff.patch(`posts/${post.id}`, { _status: 'published' })).body
  expect([await titles('barley'), await titles('lentil')]).toEqual([[], ['Diet']])
  expect(doc).not.toHaveProperty('searchWords')
})

test('every match is on one page, and only that page’s posts are read', async () => {
  const posts = Array.from({ length: 40 }, (_, index) => ({
    ...publishable(`Cupping ${index}`, { slug: `post-${index}` }),
    publishedDate: new Date('2020-01-01'),
  }))
  await stored.insertMany(posts.map((post) => ({ ...post, searchWords: searchWordsOf(post) })))
  const pages = []
  const reading = await profile(deps.db.mongo, 'posts', async () => {
    for (const page of [1, 2, 3, 4, 99]) pages.push(await searchPosts(deps, 'cup', page))
  })
  expect(pages.at(-1)).toMatchObject({ page: 5, totalPages: 5, total: 40 })
  expect(pages.flatMap((page) => page.posts.map(({ slug }) => slug)).sort()).toEqual(
    posts.map(({ slug }) => slug).sort(),
  )
  expect(reading).toEqual({ scans: [], mostRead: 9 })
  expect((await titles('cupping 3'))[0]).toBe('Cupping 3')
})

test('the migration makes a release’s posts searchable', async () => {
  await publish('Older', 'Hijama')
  await stored.updateMany({}, { $unset: { searchWords: 1 } })
  await stored.createIndex({ title: 'text' }, { name: 'search' })
  clinic.setClock(Date.now())
  expect(await titles('hijam')).toEqual([])
  await migrations.find(({ name }) => name.endsWith('post_search_words')).up(deps)
  expect([await titles('hijam'), await stored.indexExists('search')]).toEqual([['Older'], false])
})

test('an over-long post is refused with what to do, whichever limit it meets', async () => {
  const form = new FormData()
  form.set('_payload', JSON.stringify(publishable('Long', saying('word '.repeat(220_000)))))
  for (const data of [
    form,
    publishable('Long', saying('word '.repeat(220_000))),
    publishable('Long', { featuredImage: 'x'.repeat(18_000_000) }),
  ]) {
    const { status, body } = await staff.post('posts', data)
    expect([status, body.errors[0].message]).toEqual([
      413,
      expect.stringMatching(/too long. Move part/),
    ])
  }
})

test('a post is shared by its own address, unless that would be encoded', () => {
  expect(sharePath({ id: 'abc', slug: 'what-is-hijama' })).toBe('/blog/what-is-hijama')
  expect(sharePath({ id: 'abc', slug: 'ಹಿಜಾಮಾ-ಎಂದರೇನು' })).toBe('/p/abc')
})
