import { readBoolean, readList, refuseRow } from '@/domain/import/cells'
import { readInstant } from '@/domain/import/dates'
import type { Row } from '@/domain/import/table'
import { parseJsonLd } from '@/domain/json-ld'
import { webAddress } from '@/domain/posts/addresses'
import { isPostCategory } from '@/domain/posts/post'
import { slugify } from '@/domain/posts/slug'
import { cleanLine } from '@/domain/typed-text'
import { markOf, type TableImport } from '@/server/import/table-import'

/** Their headings are these names in snake case, which is the same heading. */
const TEXTS = [
  ...['excerpt', 'featuredImageAlt', 'metaTitle', 'metaKeywords', 'focusKeyword'],
  ...['ogTitle', 'ogDescription', 'twitterTitle', 'twitterDescription'],
]
const ROBOTS = ['index, follow', 'noindex, follow', 'index, nofollow', 'noindex, nofollow'] as const

export function postReader(job: TableImport) {
  job.expectColumns(
    ['title', 'content'],
    [
      ...[...TEXTS, 'id', 'slug', 'author', 'tags', 'category', 'meta_description', 'featured'],
      ...['featured_image', 'og_image', 'twitter_image', 'og_type', 'twitter_card', 'robots_meta'],
      ...['published', 'status', 'published_date', 'created_at', 'updated_at', 'allow_comments'],
      ...['canonical_url', 'schema_markup', 'reading_time', 'visibility', 'password'],
    ],
  )
  const dates = ['published_date', 'created_at', 'updated_at'].map((name) => job.dateColumn(name))

  return (row: Row) => {
    const cell = (heading: string) => job.cell(row, heading)
    const flag = (heading: string) => readBoolean(heading, cell(heading))
    function choice<Option extends string>(heading: string, options: readonly Option[]) {
      const typed = cell(heading)
        .toLowerCase()
        .replace(/\s*,\s*/, ', ')
      if (!typed) return undefined
      return (
        options.find((option) => option === typed) ??
        refuseRow(`${heading} must be “${options.join('” or “')}”.`)
      )
    }
    const notes: string[] = []

    const title = cleanLine(cell('title')) || refuseRow('It has no title.')
    if (title.length > 200) refuseRow('The title can be 200 characters at most.')
    const slug = slugify(cell('slug') || title) || refuseRow('The slug has no letter or digit.')
    const [publishedAt, createdAt, updatedAt] = dates.map((column) =>
      readInstant(column, cell(column.heading)),
    )
    const isPrivate = !!cell('password') || !/^(public)?$/i.test(cell('visibility'))
    const wasPublished = flag('published') ?? /^published$/i.test(cell('status'))
    if (wasPublished && isPrivate) notes.push('It was not public, so it comes as a draft.')
    const published = wasPublished && !isPrivate
    const metaDescription = cell('meta_description') || cell('excerpt')
    if (published && !cell('author')) refuseRow('A published post needs an author.')
    if (published && !metaDescription) refuseRow('A published post needs a meta_description.')

    const category = slugify(cell('category'))
    if (category && !isPostCategory(category))
      notes.push('The site has no such category, so it becomes a tag.')
    const markup = cell('schema_markup') ? parseJsonLd(cell('schema_markup')) : null
    const hasMarkup = !!markup && 'data' in markup
    if (markup && !hasMarkup) notes.push('Its schema_markup is not valid JSON-LD, and is left out.')
    const canonicalUrl = webAddress(cell('canonical_url'))
    if (cell('canonical_url') && !canonicalUrl)
      notes.push('Its canonical_url is no full web address, so the post’s own is used.')
    const made = createdAt ?? publishedAt

    return {
      ...{ row, notes, published, html: cell('content'), oldSlug: cell('slug') },
      mark: markOf('blogs', cell('id') || slug),
      updatedAt: updatedAt ?? publishedAt ?? createdAt,
      pictures: {
        featured: cell('featured_image'),
        og: cell('og_image'),
        twitter: cell('twitter_image'),
      },
      fields: {
        ...Object.fromEntries(TEXTS.map((name) => [name, cell(name) || null])),
        ...{ title, slug, slugEdited: true, author: cell('author'), metaDescription, canonicalUrl },
        category: isPostCategory(category) ? category : null,
        tags: [
          ...readList(cell('tags')),
          ...(category && !isPostCategory(category) ? [cell('category')] : []),
        ],
        publishedDate: published ? (publishedAt ?? createdAt)?.toISOString() : null,
        ...(made && { createdAt: made.toISOString() }),
        featured: flag('featured') ?? false,
        allowComments: flag('allow_comments') ?? true,
        robotsMeta: choice('robots_meta', ROBOTS),
        ogType: /^website$/i.test(cell('og_type')) ? ('website' as const) : ('article' as const),
        twitterCard: choice('twitter_card', ['summary', 'summary_large_image']),
        schemaMarkup: hasMarkup ? cell('schema_markup') : null,
      },
    }
  }
}

export type OldPost = ReturnType<ReturnType<typeof postReader>>
