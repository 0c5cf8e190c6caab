import { ObjectId } from 'mongodb'
import { expect, test } from 'vitest'
import { restClient } from '../../support/clients'
import { openClinic } from '../../support/clinic'
import { publishable } from '../../support/posts'

const { url, staff, deps, all } = await openClinic()
const visitor = restClient(url)

/** Published posts, each with a picture of its own. */
async function addPosts(count) {
  const { mongo } = deps.db
  const pictures = Array.from({ length: count }, (_, index) => ({
    _id: new ObjectId(),
    filename: `picture-${index}.webp`,
    alt: `Picture ${index}`,
  }))
  await mongo.collection('media').insertMany(pictures)
  await staff.post('posts', publishable('First'))
  const [first] = await all('posts')
  await mongo.collection('posts').insertMany(
    pictures.map(({ _id }, index) => ({
      ...first,
      ...{ _id: new ObjectId(), slug: `post-${index}`, publishedSlugs: [] },
      ...{ featuredUpload: _id, socialUpload: pictures.at(-1 - index)._id },
      ...{ publishedDate: new Date(2020, 0, 1), createdAt: new Date(2040, 0, index) },
    })),
  )
}

test('a visitor gets 100 of a list at a time however it is asked for, and staff get all', async () => {
  await addPosts(130)
  for (const list of ['posts', 'media']) {
    for (const query of [
      ...['limit=0', 'limit=101', 'limit=1e9', 'limit=0.5', 'limit=all', 'limit[]=0'],
      ...['pagination=false', 'pagination=false&limit=-1', 'pagination=false&limit=500'],
    ]) {
      const { body } = await visitor.get(`${list}?depth=0&${query}`)
      expect([body.docs?.length, body.hasNextPage], `${list}?${query}`).toEqual([100, true])
    }
    const overridden = await fetch(`${url}/api/${list}`, {
      method: 'POST',
      headers: {
        'X-Payload-HTTP-Method-Override': 'GET',
        'Content-Type': 'application/x-www-form-urlencoded',
      },
      body: 'limit=0&depth=0',
    })
    expect((await overridden.json()).docs).toHaveLength(100)
  }
  expect((await visitor.get('posts')).body.docs).toHaveLength(10)
  expect((await visitor.get('posts?limit=0&page=2')).body.docs).toHaveLength(31)
  expect((await staff.get('posts?limit=0')).body.docs).toHaveLength(131)

  // The page refers to 130 pictures, and each must still be filled in.
  const { docs } = (await visitor.get('posts?limit=100&depth=10')).body
  expect(docs.filter((post) => post.featuredUpload?.alt && post.socialUpload?.alt)).toHaveLength(
    100,
  )
})

test('a visitor’s depth and joins are capped too', async () => {
  const [capRead] = deps.payload.collections.posts.config.hooks.beforeOperation
  const joins = { all: { limit: 0 }, many: { limit: 500 }, few: { limit: 5 }, none: false }
  const args = { id: 'any', depth: 10, joins }
  await capRead({ operation: 'read', args, req: { user: null } })
  expect(args).toEqual({
    id: 'any',
    depth: 2,
    joins: { all: { limit: 100 }, many: { limit: 100 }, few: { limit: 5 }, none: false },
  })
})

test('a malformed request is the caller’s mistake', async () => {
  const statuses = {}
  for (const path of [
    ...['media/file/nope.webp', 'media/file/a%00b.webp', `media/file/${'a'.repeat(300)}.webp`],
    ...['media/file/%ff', 'posts/%ff', 'posts/%E0%B2', 'posts/not-an-id', 'posts/%00'],
    ...['posts?where=oops', 'posts?data=oops', 'posts?where[publishedDate][equals]=soon'],
    ...['posts?where[id][equals]=x', 'posts?where[title][like]=%00', 'posts?where[and]=1'],
    ...['posts?where[title][oops]=1', 'posts?where[title][equals][a]=1', 'posts?where=null'],
    ...['posts?page=-1', 'posts?page=1e30', 'posts?page=x', 'posts?sort=$x', 'posts?sort[a]=1'],
    ...['posts?select=1', 'posts?populate=1', 'posts?joins=1', 'posts?depth=x', 'posts?depth=-1'],
    ...['posts/count?where=oops', 'posts?sort=.', 'posts?sort=-', 'posts?where[id][in][a]=1'],
  ])
    statuses[path] = (await visitor.get(path)).status
  for (const path of ['users/login', 'users/forgot-password', 'users/reset-password'])
    for (const body of ['{oops', 'null', '[]', '{"email":{},"password":{},"token":{}}', ''])
      for (const override of [{}, { 'X-HTTP-Method-Override': 'GET' }]) {
        const headers = { 'Content-Type': 'application/json', ...override }
        const { status } = await fetch(`${url}/api/${path}`, { method: 'POST', headers, body })
        statuses[`${path} ${body} ${Object.keys(override)}`] = status
      }
  expect(Object.keys(statuses).filter((request) => statuses[request] >= 500)).toEqual([])
  expect(statuses['media/file/nope.webp']).toBe(404)
})

test.each([
  ['schedule', { feePaise: 50000 }, { seatsPerSlot: 3 }],
  ['clinic', { name: 'Shifa' }, { tagline: 'Open on Sundays' }],
])('two first saves of %s at once are both kept, in one document', async (slug, one, other) => {
  const saves = await Promise.all([one, other].map((data) => staff.post(`globals/${slug}`, data)))
  expect(saves.map(({ status }) => status)).toEqual([200, 200])
  expect(await all('globals', { globalType: slug })).toMatchObject([{ ...one, ...other }])
})
