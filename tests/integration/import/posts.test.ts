import sharp from 'sharp'
import { expect, test } from 'vitest'
import { restClient } from '../../support/clients'
import { openClinic } from '../../support/clinic'
import { asCsv, importerAt, outcomes } from '../../support/imports'

const clinic = await openClinic()
const { staff, all, gateway } = clinic
const { preview, apply } = await importerAt(clinic.url)

const png = await sharp({ create: { width: 20, height: 10, channels: 3, background: 'green' } })
  .png()
  .toBuffer()
const EMBEDDED = `data:image/png;base64,${png.toString('base64')}`
const MARKUP = '{"@context":"https://schema.org","@type":"Thing"}'

const blog = (fields = {}) => ({
  ...{ id: 1, title: 'What is Hijama?', slug: 'hijama-explained', author: 'The clinic' },
  ...{ content: '<p>Words</p>', meta_description: 'About it', published: true, status: 'draft' },
  ...{ published_date: '2024-03-05 04:30:00+00', created_at: '2024-03-01 10:00:00+00' },
  ...fields,
})
const file = (...rows) => ({ 'blogs_rows.csv': asCsv(rows) })

/** A node with only what a test reads. */
function outline({ type, tag, text, format, indent, $, fields, children }) {
  if (type === 'text') return format || $ ? { text, ...(format && { format }), ...$ } : text
  const { id: _id, ...facts } = fields ?? {}
  const isItem = type === 'listitem'
  return [
    [tag ?? type, format, !isItem && indent].filter(Boolean).join(' '),
    ...(type === 'link' ? [fields.url] : type === 'block' ? [facts] : []),
    ...(children ?? []).map(outline),
  ]
}

test('a post keeps its slug, dates and SEO fields, and a draft stays private', async () => {
  const files = file(
    blog({
      ...{ tags: '{cupping,"sunnah days"}', category: 'islamic-medicine', meta_title: 'Meta' },
      ...{
        robots_meta: 'noindex, follow',
        featured_image: EMBEDDED,
        og_image: 'https://example.com/a.png',
      },
      ...{ canonical_url: 'https://example.com/first', schema_markup: MARKUP },
    }),
    blog({
      id: 2,
      slug: 'Second_Post',
      published: false,
      published_date: null,
      content: '',
      tags: '["a","b"]',
    }),
    blog({ id: 3 }),
  )
  const foreseen = await preview(files)
  expect([await all('posts'), await all('media')]).toEqual([[], []])
  expect(outcomes(foreseen[0])).toEqual({ added: 2, refused: 1 })
  expect(await apply(files)).toEqual(foreseen)

  expect((await restClient(clinic.url).get('posts')).body.docs).toMatchObject([
    {
      ...{
        slug: 'hijama-explained',
        tags: ['cupping', 'sunnah days'],
        category: 'islamic-medicine',
      },
      ...{ publishedDate: '2024-03-05T04:30:00.000Z', createdAt: '2024-03-01T10:00:00.000Z' },
      ...{ metaTitle: 'Meta', metaDescription: 'About it', robotsMeta: 'noindex, follow' },
      ...{ canonicalUrl: 'https://example.com/first', schemaMarkup: MARKUP },
      ...{ featuredUpload: { width: 20 }, ogImage: 'https://example.com/a.png' },
    },
  ])
  expect(await all('posts', { _status: 'draft' })).toMatchObject([
    { slug: 'second-post', tags: ['a', 'b'] },
  ])
  expect(await globalThis.redirectOf('/blog/Second_Post')).toBe('/blog/second-post')
})

test('a post comes without the markup or canonical address that cannot be used, and says so', async () => {
  const [report] = await apply(file(blog({ schema_markup: '{"a":', canonical_url: '/blog/cups' })))
  expect(report.notes.map(({ text }) => text).join()).toMatch(/schema_markup.*canonical_url/)
  expect((await restClient(clinic.url).get('posts')).body.docs).toMatchObject([
    { slug: 'hijama-explained', schemaMarkup: null, canonicalUrl: null },
  ])
})

test('every format of the earlier editor is carried over, and no linked picture is fetched', async () => {
  const linked = `${gateway.settings.RAZORPAY_API_URL}/v1/payments/linked.png`
  const content = [
    '<h2 class="ql-align-center">Title</h2><p><br></p>',
    '<p class="ql-indent-2"><strong>b</strong><em>i</em><u>u</u><s>s</s> and <span style="color: rgb(230, 0, 0); background-color: #ffff00">red</span></p>',
    '<ol><li>One</li><li class="ql-indent-1">Inner</li><li>Two</li></ol>',
    '<ol><li data-list="bullet"><span class="ql-ui"></span>Dot</li></ol>',
    `<p>Before <img src="${EMBEDDED}" alt="Cups"> after<img src="${linked}"></p>`,
    '<p><a href="https://example.com/x">Link</a> <a href="javascript:alert(1)">unsafe</a><script>alert(1)</script></p>',
    '<iframe class="ql-video" src="https://www.youtube.com/embed/AAAAAAAAAAA?showinfo=0"></iframe>',
    '<blockquote>Said</blockquote><pre class="ql-syntax">a &lt; b\n  c\n</pre>',
    '<p><img src="data:image/png;base64,AAAA"></p>',
  ].join('')
  const [report] = await apply(file(blog({ content })))
  expect(report.notes.map(({ text }) => text).join()).toMatch(
    /link with no usable.*picture is left out/,
  )

  const [[post], [picture]] = [await all('posts'), await all('media')]
  const { children } = post.content.root
  expect(children.map(outline)).toEqual([
    ['h2 center', 'Title'],
    [
      'paragraph 2',
      ...[
        { text: 'b', format: 1 },
        { text: 'i', format: 2 },
        { text: 'u', format: 8 },
        { text: 's', format: 4 },
      ],
      ...[' and ', { text: 'red', color: 'text-medium-red', background: 'fill-light-yellow' }],
    ],
    ['ol', ['listitem', 'One'], ['listitem', ['ol', ['listitem', 'Inner']]], ['listitem', 'Two']],
    ['ul', ['listitem', 'Dot']],
    ...[['paragraph', 'Before'], ['upload'], ['paragraph', 'after']],
    ['block', { blockType: 'linkedImage', url: linked, alt: '' }],
    ['paragraph', ['link', 'https://example.com/x', 'Link'], ' unsafe'],
    ['block', { blockType: 'video', url: 'https://www.youtube.com/watch?v=AAAAAAAAAAA' }],
    ['quote', 'Said'],
    ['block', { blockType: 'code', code: 'a < b\n  c' }],
  ])
  expect(String(children[5].value)).toBe(String(picture._id))
  expect(picture.alt).toBe('Cups')
  expect(await restClient(clinic.url).download(`media/file/${picture.filename}`)).toHaveLength(
    picture.filesize,
  )
  expect(gateway.calls).toEqual([])
})

test('two imports at once store a post and its picture once, and a deleted post stays deleted', async () => {
  const files = file(blog({ featured_image: EMBEDDED }))
  const reports = await Promise.all([apply(files), apply(files)])
  expect(reports.map(([report]) => Object.keys(outcomes(report))).sort()).toEqual([
    ['added'],
    ['known'],
  ])
  expect(await all('media')).toHaveLength(1)
  await staff.delete(`posts/${(await all('posts'))[0]._id}`)
  await apply(files)
  expect(await all('posts')).toEqual([])
})
