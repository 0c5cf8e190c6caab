import { after, DAY } from '@/domain/clinic-time'
import { slugify } from '@/domain/posts/slug'
import type { Deps } from '@/server/deps'
import { SAMPLE_POSTS, type SamplePassage } from './post-texts'

const DAYS_APART = 6
const SAMPLE_NOTE = 'This is a sample post for a local trial. Staff can edit or delete it.'

const element = <Child>(type: string, children: Child[], rest?: object) => ({
  type,
  version: 1,
  direction: null,
  format: '' as const,
  indent: 0,
  children,
  ...rest,
})
const words = (text: string) => [
  { type: 'text', version: 1, text, format: 0, detail: 0, mode: 'normal', style: '' },
]

function toNode(passage: SamplePassage) {
  if (typeof passage === 'string') return element('paragraph', words(passage))
  if ('heading' in passage) return element('heading', words(passage.heading), { tag: 'h2' })
  const items = passage.list.map((item, index) =>
    element('listitem', words(item), { value: index + 1 }),
  )
  return element('list', items, { tag: 'ul', listType: 'bullet', start: 1 })
}

export async function addPostSamples({ payload, now }: Deps) {
  // Oldest first, because the admin lists posts by when they were made.
  for (const [index, { body, tags, ...post }] of [...SAMPLE_POSTS.entries()].reverse()) {
    await payload.create({
      collection: 'posts',
      data: {
        ...post,
        _status: 'published',
        slug: slugify(post.title),
        author: 'Sample author',
        tags: ['Sample', ...tags],
        metaDescription: post.excerpt,
        publishedDate: after(now(), -(index * DAYS_APART + 1) * DAY).toISOString(),
        content: {
          root: element('root', [...body.map(toNode), element('quote', words(SAMPLE_NOTE))]),
        },
      },
    })
  }
}
