import sharp from 'sharp'
import { expect, onTestFinished, test, vi } from 'vitest'
import { HOUR } from '@/domain/clinic-time'
import {
  readIndexablePosts,
  readLatestPosts,
  readPost,
  readPostPage,
} from '@/server/posts/read-posts'
import { searchPosts } from '@/server/posts/search-posts'
import { restClient } from '../../support/clients'
import { openClinic } from '../../support/clinic'
import { document, link, paragraph, publishable, text } from '../../support/posts'
import { profile } from '../../support/profile'

const clinic = await openClinic()
const { staff, deps } = clinic
const visitor = restClient(clinic.url)
const create = async (data, query = '') => (await staff.post(`posts${query}`, data)).body.doc
const edit = async ({ id }, data, query = '') =>
  (await staff.patch(`posts/${id}${query}`, data)).body.doc

async function everythingPublic(posts) {
  clinic.setClock(Date.now())
  const rest = [
    'posts',
    'posts?draft=true',
    'posts/versions',
    ...posts.flatMap(({ id }) => [`posts/${id}`, `posts/${id}?draft=true`]),
  ]
  return JSON.stringify([
    await Promise.all(rest.map((path) => visitor.get(path))),
    await Promise.all(posts.map(({ slug }) => readPost(deps, slug))),
    [
      await readPostPage(deps, 1),
      await readLatestPosts(deps, { limit: 5 }),
      await searchPosts(deps, 'secret open'),
      await readIndexablePosts(deps),
    ],
  ])
}

test('a draft, a scheduled or unpublished post, and unpublished edits appear nowhere', async () => {
  const draft = await create({ title: 'Secret draft' }, '?draft=true')
  const scheduled = await create(
    publishable('Secret scheduled', { publishedDate: new Date(Date.now() + HOUR) }),
  )
  const withdrawn = await create(publishable('Secret withdrawn'))
  await edit(withdrawn, { _status: 'draft' })
  const edited = await create(publishable('Open post'))
  await edit(edited, { title: 'Secret edit', _status: 'draft' }, '?draft=true')

  const shown = await everythingPublic([draft, scheduled, withdrawn, edited])
  expect(shown).toContain('Open post')
  expect(shown).not.toMatch(/secret/i)
  clinic.wait(HOUR)
  expect(await readPost(deps, scheduled.slug)).toMatchObject({ title: 'Secret scheduled' })
})

test('the first publication sets the date, a correction keeps it, and unpublishing clears it', async () => {
  const draft = await create(publishable('Dated', { _status: 'draft' }), '?draft=true')
  expect(draft.publishedDate).toBeFalsy()
  const { publishedDate } = await edit(draft, { _status: 'published' })
  expect(Date.parse(publishedDate)).toBeGreaterThan(0)
  await edit(draft, { excerpt: 'Typo', _status: 'draft' }, '?draft=true')
  expect(await edit(draft, { _status: 'published' })).toMatchObject({
    publishedDate,
    excerpt: 'Typo',
  })
  expect((await edit(draft, { _status: 'draft' })).publishedDate).toBeNull()
})

test('the slug follows the title in any script until edited, is unique, and the old one still leads there', async () => {
  const slugs = []
  for (const title of [
    'What’s Hijama?',
    'What’s Hijama?',
    'حجامہ کیا ہے؟',
    'ಹಿಜಾಮಾ ಎಂದರೇನು',
    'Search',
  ])
    slugs.push((await create(publishable(title))).slug)
  expect(slugs).toEqual([
    'whats-hijama',
    'whats-hijama-2',
    'حجامہ-کیا-ہے',
    'ಹಿಜಾಮಾ-ಎಂದರೇನು',
    'search-2',
  ])

  const post = await create(publishable('First title'))
  expect((await edit(post, { title: 'Second title' })).slug).toBe('second-title')
  expect((await edit(post, { slug: ' My Own ' })).slug).toBe('my-own')
  expect((await edit(post, { title: 'Third title' })).slug).toBe('my-own')
  expect((await staff.patch(`posts/${post.id}`, { slug: 'whats-hijama' })).status).toBe(400)
  clinic.setClock(Date.now())
  for (const old of ['first-title', 'second-title'])
    expect((await readPost(deps, old)).slug).toBe('my-own')
})

test('drafts save with nothing filled in; publishing needs the required fields', async () => {
  const drafts = [await create({}, '?draft=true'), await create({}, '?draft=true')]
  expect(drafts.map(({ _status }) => _status)).toEqual(['draft', 'draft'])
  for (const name of ['title', 'author', 'content', 'metaDescription']) {
    const { status, body } = await staff.post(
      'posts',
      publishable('Whole', { [name]: name === 'content' ? null : ' ' }),
    )
    expect([status, body.errors[0].message]).toEqual([400, 'Please fill in all required fields.'])
  }
})

test('an account that is still named Owner writes under the clinic’s name', async () => {
  await staff.post('globals/clinic', { name: 'Test Clinic' })
  expect((await create({}, '?draft=true')).author).toBe('Test Clinic')
})

test('a video saved in a draft without its link does not get published', async () => {
  const video = { type: 'block', version: 2, fields: { blockType: 'video', url: '' } }
  const post = publishable('No link', { content: document(paragraph(text('Words.')), video) })
  const draft = await create({ ...post, _status: 'draft' }, '?draft=true')
  expect((await staff.patch(`posts/${draft.id}`, post)).status).toBe(400)
  video.fields.url = 'https://youtu.be/AAAAAAAAAAA'
  expect((await staff.patch(`posts/${draft.id}`, post)).status).toBe(200)
})

test('tags, empty fields and reading time are worked out, and the metadata falls back', async () => {
  const content = document(paragraph(text('word '.repeat(200))), paragraph(text('more')))
  const featuredImage = 'https://drive.google.com/file/d/AbC-1/view?usp=sharing'
  const post = await create(
    publishable('Derived', {
      tags: [' hijama, sleep ,,', 'hijama'],
      metaTitle: '',
      ogTitle: 'Shared',
      content,
      featuredImage,
    }),
  )
  expect(post).toMatchObject({
    tags: ['hijama', 'sleep'],
    metaTitle: null,
    readingTime: 2,
    allowComments: true,
    visibility: 'public',
  })
  clinic.setClock(Date.now())
  expect((await readPost(deps, 'derived')).seo).toMatchObject({
    title: 'Shared',
    keywords: ['hijama', 'sleep'],
    canonical: '/blog/derived',
    twitter: {
      title: 'Shared',
      image: 'https://drive.google.com/thumbnail?id=AbC-1&sz=w1600',
      card: 'summary_large_image',
    },
  })
})

test.each([
  [{ schemaMarkup: '{"@type": ' }, 'not valid JSON'],
  [{ schemaMarkup: '{"a": 1}' }, '@context'],
  [{ canonicalUrl: 'javascript:alert(1)' }, 'web address'],
  [{ content: document(paragraph(link('javascript:alert(1)', 'Press'))) }, 'link'],
])('%j is refused with the reason', async (fields, reason) => {
  const { status, body } = await staff.post('posts', publishable('Bad', fields))
  expect(status).toBe(400)
  expect(JSON.stringify(body)).toContain(reason)
})

test('an upload is turned upright, resized, made WebP and stripped of its location; an SVG is refused', async () => {
  const upload = (bytes, name, type) => {
    const form = new FormData()
    form.set('file', new File([bytes], name, { type }))
    return staff.post('media', form)
  }
  const photo = await sharp({
    create: { width: 3000, height: 2400, channels: 3, background: 'green' },
  })
    .withExif({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '13/1 0/1 0/1' } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer()
  const { doc } = (await upload(photo, 'phone.jpg', 'image/jpeg')).body
  const stored = []
  for (const { url } of [doc, doc.sizes.small])
    stored.push(await sharp(await (await fetch(clinic.url + url)).arrayBuffer()).metadata())
  expect(stored.map(({ format, width, height, exif }) => [format, width, height, exif])).toEqual([
    ['webp', 1920, 2400, undefined],
    ['webp', 480, 600, undefined],
  ])

  expect(
    (
      await upload(
        '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
        'a.svg',
        'image/svg+xml',
      )
    ).status,
  ).toBe(400)
  expect((await upload(Buffer.alloc(15 * 1024 * 1024 + 1), 'big.jpg', 'image/jpeg')).status).toBe(
    413,
  )
})

test('with 5,000 posts every public query uses an index', async () => {
  const { mongo } = deps.db
  const categories = ['health', 'research']
  const posts = Array.from({ length: 5000 }, (_, index) => {
    const publishedDate = new Date(Date.UTC(2020, 0, 1, index))
    return {
      ...publishable(`Post n${index}`),
      slug: `post-${index}`,
      publishedSlugs: [`old-${index}`],
      category: categories[index % 2],
      publishedDate,
      createdAt: publishedDate,
      updatedAt: publishedDate,
    }
  })
  await mongo.collection('posts').insertMany(posts)
  const reading = await profile(mongo, 'posts', async () => {
    expect((await readPostPage(deps, 2, 'health')).posts).toHaveLength(9)
    expect((await readPostPage(deps, 1)).total).toBe(5000)
    expect(await readLatestPosts(deps, { limit: 3, category: 'research' })).toHaveLength(3)
    expect([(await readPost(deps, 'old-9')).slug, await readPost(deps, 'unknown')]).toEqual([
      'post-9',
      null,
    ])
  })
  expect(reading.scans).toEqual([])
  expect(reading.mostRead).toBeLessThan(50)
  expect((await profile(mongo, 'posts', () => readIndexablePosts(deps))).scans).toEqual([])
})

test('saves of one long post that collide, as Save Draft and an autosave can, all succeed', async () => {
  const { id } = await create({ title: 'Saved twice' }, '?draft=true')
  const content = document(paragraph(text('Warm water. '.repeat(7000))))
  const answers = await Promise.all(
    ['&autosave=true', '', '&autosave=true', ''].map((query) =>
      staff.patch(`posts/${id}?draft=true${query}`, { content, _status: 'draft' }),
    ),
  )
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 200])
  expect((await staff.get(`posts/${id}?draft=true`)).body.readingTime).toBe(70)
})

test('an autosave that loses the race for the last autosave’s version is tried again', async () => {
  const { id } = await create({ title: 'First words' }, '?draft=true')
  const autosave = (title) =>
    staff.patch(`posts/${id}?draft=true&autosave=true`, { title, _status: 'draft' })
  await autosave('More words')

  const { db, payload } = deps
  const rival = db.client.startSession()
  rival.startTransaction()
  await db.mongo
    .collection('_posts_versions')
    .updateOne({ 'version.title': 'More words' }, { $set: { latest: false } }, { session: rival })
  // The rival lets go only once the autosave has run into it.
  const updateVersion = payload.db.updateVersion.bind(payload.db)
  const writes = vi
    .spyOn(payload.db, 'updateVersion')
    .mockImplementationOnce((args) => updateVersion(args).finally(() => rival.endSession()))
  onTestFinished(() => writes.mockRestore())

  expect((await autosave('Last words')).status).toBe(200)
  expect(writes.mock.settledResults[0].type).toBe('rejected')
  expect((await staff.get(`posts/${id}?draft=true`)).body.title).toBe('Last words')
})
