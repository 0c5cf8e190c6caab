import { ObjectId } from 'mongodb'
import { searchWordsOf } from '@/domain/posts/search-words'
import { createPostSearchIndex } from '@/server/posts/search-posts'
import { expect, test } from '../support/browser'
import { document, paragraph, publishable, text } from '../support/posts'
import { median } from './median'

const POSTS = 5000
const COMMON = 'what is the best time for hijama and cupping in summer'

/** 800 words, about half of them different, from a vocabulary of 20,000. */
const wordsOf = (post) =>
  Array.from({ length: 800 }, (_, index) => {
    const number = index % 2 ? index % 100 : (post * 7919 + index * 104_729) % 20_000
    return (number * 48_271 + 1_000_000).toString(36).split('').reverse().join('')
  }).join(' ')

test('the blog’s search page, with 5,000 posts', async ({ request, site }) => {
  test.setTimeout(300_000)
  const posts = site.db.collection('posts')
  await site.staff.post('posts', publishable('Zebra'))
  const first = await posts.findOne()
  // As in an upgrade, the index is built after the words are in: far quicker than post by post.
  await posts.dropIndex('searchWords_1__status_1_publishedDate_1__id_1')
  await posts.insertMany(
    Array.from({ length: POSTS - 1 }, (_, index) => {
      const searchText = `${COMMON} ${index % 50 ? '' : 'migraine'} ${wordsOf(index)}`
      const post = { ...first, title: `Post ${index}`, slug: `post-${index}`, searchText }
      const content = document(paragraph(text(searchText)))
      return { ...post, _id: new ObjectId(), content, searchWords: searchWordsOf(post) }
    }),
  )
  const building = performance.now()
  await createPostSearchIndex({ db: { mongo: site.db } })
  console.log(`The index was built in ${Math.round((performance.now() - building) / 1000)} s`)
  const searches = {
    'in one post': ['zebr', '1 post'],
    'in 100': ['migr', 'of 100 posts'],
    'in all': ['hijam', 'of 4,999 posts'],
    'one letter': ['a', 'of 5,000 posts'],
    'eight words, each in all': [COMMON, 'of 4,999 posts'],
  }
  const times = Object.fromEntries(Object.keys(searches).map((name) => [name, []]))
  for (let round = 0; round < 15; round++)
    for (const [name, [q, count]] of Object.entries(searches)) {
      const began = performance.now()
      const html = await (await request.get('/blog/search', { params: { q } })).text()
      times[name].push(performance.now() - began)
      expect(html.includes(count), name).toBe(true)
    }
  console.table(
    Object.entries(times).map(([search, each]) => ({ search, ms: Math.round(median(each)) })),
  )
})
