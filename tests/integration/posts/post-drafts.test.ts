import { ObjectId } from 'mongodb'
import { expect, test } from 'vitest'
import { HOUR } from '@/domain/clinic-time'
import { restClient } from '../../support/clients'
import { openClinic } from '../../support/clinic'
import { pictureUpload } from '../../support/picture'
import { publishable } from '../../support/posts'

const clinic = await openClinic()
const { staff, deps } = clinic
const visitor = restClient(clinic.url)
const create = async (data, query = '') => (await staff.post(`posts${query}`, data)).body.doc
const patch = ({ id }, data, query = '') => staff.patch(`posts/${id}?depth=0${query}`, data)
const saveDraft = (post, data, query = '') =>
  patch(post, { ...data, _status: 'draft' }, `&draft=true${query}`)
const publish = (post, data = {}) => patch(post, { ...data, _status: 'published' })
const live = ({ id }) => visitor.get(`posts/${id}?depth=0`)
const draftOf = async ({ id }) => (await staff.get(`posts/${id}?draft=true&depth=0`)).body
const firstVersion = async ({ id }) =>
  (await staff.get(`posts/versions?where[parent][equals]=${id}&sort=updatedAt`)).body.docs[0]
const restore = ({ id }, query = '') => staff.post(`posts/versions/${id}${query}`)

const EMPTY = { excerpt: null, category: null, featuredUpload: null, tags: [] }
async function additions() {
  const picture = (await staff.post('media', await pictureUpload('private.png'))).body.doc
  return { excerpt: 'Private', category: 'health', featuredUpload: picture.id, tags: ['private'] }
}

test('writing the published copy back discards what the draft added, also on a post stored without those fields', async () => {
  const post = await create(publishable('Plain'))
  await deps.db.mongo
    .collection('posts')
    .updateOne(
      { _id: new ObjectId(post.id) },
      { $unset: { excerpt: 1, category: 1, featuredUpload: 1, tags: 1, revision: 1 } },
    )
  await saveDraft(post, { ...(await additions()), title: 'Renamed' }, '&autosave=true')
  await patch(post, (await live(post)).body)
  const reverted = { ...EMPTY, slug: 'plain', slugEdited: false, _status: 'published' }
  expect((await live(post)).body).toMatchObject(reverted)
  expect(await draftOf(post)).toMatchObject(reverted)
})

test.each(['', '?draft=false', '?draft=true'])(
  'a restore%s changes only the draft, and empties what was empty',
  async (query) => {
    const post = await create({ title: 'Early' }, '?draft=true')
    await publish(post, publishable(`Later ${query}`, await additions()))
    const before = (await live(post)).body

    expect((await restore(await firstVersion(post), query)).status).toBe(200)
    expect((await live(post)).body).toEqual(before)
    expect(await draftOf(post)).toMatchObject({
      ...EMPTY,
      title: 'Early',
      content: null,
      publishedDate: before.publishedDate,
      _status: 'draft',
    })
    await publish(post, publishable('Early'))
    expect((await live(post)).body).toMatchObject({ ...EMPTY, publishedDate: before.publishedDate })
  },
)

test('restoring a published version leaves an unpublished post offline, and needs a sign-in', async () => {
  const post = await create(publishable('Withdrawn'))
  await publish(post, { excerpt: 'Second' })
  await patch(post, { _status: 'draft' })
  const version = await firstVersion(post)
  expect(version.version._status).toBe('published')
  expect((await visitor.post(`posts/versions/${version.id}`)).status).toBe(403)
  expect((await restore(version)).body).toMatchObject({ id: post.id, excerpt: null })
  expect((await live(post)).status).toBe(404)
})

test('an edit with no status joins a waiting draft, and otherwise goes live', async () => {
  const post = await create(publishable('Steady'))
  await patch(post, { excerpt: 'Public' })
  await saveDraft(post, { title: 'Private' })
  await patch(post, { featured: true })
  expect((await live(post)).body).toMatchObject({ title: 'Steady', excerpt: 'Public' })
  expect(await draftOf(post)).toMatchObject({ title: 'Private', featured: true })
})

test('a post is unpublished even if its draft is unfinished or has a slug in use', async () => {
  const [post, other] = [await create(publishable('Going')), await create(publishable('Staying'))]
  await saveDraft(post, { metaDescription: '', content: null, slug: other.slug, excerpt: 'Kept' })
  expect((await patch(post, { _status: 'draft' })).status).toBe(200)
  expect((await live(post)).status).toBe(404)
  expect(await draftOf(post)).toMatchObject({ excerpt: 'Kept', publishedDate: null })
})

test('clearing the date of a scheduled post publishes it now', async () => {
  const post = await create(publishable('Soon', { publishedDate: new Date(Date.now() + HOUR) }))
  expect((await live(post)).status).toBe(404)
  await publish(post, { publishedDate: null })
  expect((await live(post)).status).toBe(200)
})

test('an old address stays with its post, which alone can go back to it', async () => {
  const post = await create(publishable('Alpha'))
  await publish(post, { slug: 'beta' })
  const newcomer = await create(publishable('Alpha'))
  expect(newcomer.slug).toBe('alpha-2')
  const refused = await publish(newcomer, { slug: 'alpha', slugEdited: true })
  expect(refused.body.errors[0].message).toContain('an old address of “Alpha”')
  expect((await publish(post, { slug: 'alpha' })).body.doc.slug).toBe('alpha')

  await staff.delete(`posts/${post.id}`)
  expect((await publish(newcomer, { excerpt: 'Typo' })).body.doc.slug).toBe('alpha-2')
})

test('each duplicate is an undated draft whose slug follows its new title', async () => {
  const post = await create(publishable('Original', { slug: 'chosen' }))
  for (const [number, body] of [{ _status: 'draft' }, {}, {}].entries()) {
    const copy = (await staff.post(`posts/${post.id}/duplicate`, body)).body.doc
    expect(copy).toMatchObject({ _status: 'draft', publishedDate: null, publishedSlugs: null })
    expect((await live(copy)).status).toBe(404)
    expect((await saveDraft(copy, { title: `Copy ${number}` })).body.doc.slug).toBe(
      `copy-${number}`,
    )
  }
})

test('of simultaneous saves from one revision one wins, and only its retry is accepted', async () => {
  const post = await create({ title: 'Shared' }, '?draft=true')
  const from = (editor) => `&autosave=true&revision=${post.revision}&nextRevision=${editor}`
  const editors = ['a', 'b', 'c', 'd']
  const round = async () =>
    (await Promise.all(editors.map((title) => saveDraft(post, { title }, from(title))))).map(
      ({ status }) => status,
    )
  const statuses = await round()
  expect(statuses.toSorted()).toEqual([200, 409, 409, 409])
  expect(await round()).toEqual(statuses)
  expect((await draftOf(post)).title).toBe(editors[statuses.indexOf(200)])
  expect((await patch(post, publishable('Stale'), from('e'))).status).toBe(409)
  expect((await saveDraft(post, { title: 'A program that sends no revision' })).status).toBe(200)
})

test.each([
  ['posts', { excerpt: 'No title yet' }],
  ['services', { pricePaise: 50000 }],
])(
  '%s: the draft that Create New stores is listed only once it is saved',
  async (collection, data) => {
    const { payload } = deps
    const { user } = (await staff.get('users/me')).body
    const where = payload.collections[collection].config.admin.baseFilter()
    const listed = async () =>
      (await payload.find({ collection, where, draft: true, limit: 100 })).docs.map(({ id }) => id)
    const before = await listed()
    const { id, revision } = await payload.create({ collection, data: {}, draft: true, user })
    expect(await listed()).toEqual(before)

    await staff.patch(`${collection}/${id}?draft=true&revision=${revision}`, data)
    const fromApi = (await staff.post(`${collection}?draft=true`, data)).body.doc
    expect(await listed()).toEqual(expect.arrayContaining([id, fromApi.id]))
  },
)
