import { ObjectId } from 'mongodb'
import {
  commitTransaction,
  createLocalReq,
  initTransaction,
  killTransaction,
  type PayloadRequest,
} from 'payload'
import * as z from 'zod/mini'
import { isRefusal } from '@/domain/errors'
import { refuseRow } from '@/domain/import/cells'
import { RESERVED_SLUGS } from '@/domain/posts/slug'
import { oldAddress } from '@/domain/redirects'
import { sessionOf } from '@/server/db/session-of'
import { backOff, lostRace, KILLED_TRANSACTION_WAIT } from '@/server/db/transaction'
import { markOf, type Result, type TableImport } from '@/server/import/table-import'
import { buildPost } from './build-post'
import { postReader, type OldPost } from './read-post'

async function requireFreeSlug({ deps, run }: TableImport, slug: string, req?: PayloadRequest) {
  const { totalDocs } = await deps.payload.count({
    collection: 'posts',
    where: { or: [{ slug: { equals: slug } }, { publishedSlugs: { equals: slug } }] },
    req,
  })
  if (totalDocs > 0 || RESERVED_SLUGS.includes(slug) || run.foreseen.has(markOf('slug', slug)))
    refuseRow('Another post or page has this slug. Change one of them.')
}

/** The site writes slugs in one form, so an old one with capitals or underscores needs a redirect. */
function redirectFor({ oldSlug, fields: { slug } }: OldPost) {
  const from = oldSlug && oldSlug !== slug ? oldAddress(`/blog/${oldSlug}`) : undefined
  return from && from !== `/blog/${slug}` ? { from, to: `/blog/${slug}` } : null
}
const REDIRECTED = 'Its slug is tidied, and the old address redirects to the new.'

async function previewPost(job: TableImport, post: OldPost): Promise<Result> {
  const [known] = (await job.unmarked([post])).results
  if (known) return known
  await requireFreeSlug(job, post.fields.slug)
  const { notes } = await buildPost(job.deps.payload, post, () => Promise.resolve('preview'))
  await job.mark([post, { mark: markOf('slug', post.fields.slug) }])
  return {
    row: post.row,
    outcome: 'added',
    notes: redirectFor(post) ? [...notes, REDIRECTED] : notes,
  }
}

async function storePost(job: TableImport, post: OldPost, req: PayloadRequest): Promise<Result> {
  const [{ payload, db, now }, session] = [job.deps, await sessionOf(req)]
  const [known] = (await job.unmarked([post], session)).results
  if (known) return known
  await job.mark([post], session)
  await requireFreeSlug(job, post.fields.slug, req)

  // Payload keeps an upload on its request, so each call has one of its own.
  const within = () => ({ transactionID: req.transactionID })
  const { data, notes } = await buildPost(payload, post, async (bytes, alt) => {
    const file = {
      name: `${post.fields.slug}.png`,
      data: bytes,
      size: bytes.length,
      mimetype: 'image/png',
    }
    return (await payload.create({ collection: 'media', data: { alt }, file, req: within() })).id
  })
  const common = { collection: 'posts', depth: 0, req: within() } as const
  const { id } = await (post.published
    ? payload.create({ ...common, data: { ...data, _status: 'published' } })
    : payload.create({ ...common, draft: true, data: { ...data, _status: 'draft' } }))
  const { updatedAt } = post
  if (updatedAt)
    await db.mongo
      .collection('posts')
      .updateOne({ _id: new ObjectId(id) }, { $set: { updatedAt } }, { session })

  const redirect = redirectFor(post)
  if (redirect) {
    const $setOnInsert = { to: redirect.to, createdAt: now(), updatedAt: now() }
    await db.redirects.updateOne(
      { from: redirect.from },
      { $setOnInsert },
      { upsert: true, session },
    )
  }
  return { row: post.row, outcome: 'added', notes: redirect ? [...notes, REDIRECTED] : notes }
}

/** A post, its pictures and its mark are one transaction, which is Payload's so that its hooks run. */
async function importPost(job: TableImport, post: OldPost) {
  const deadline = Date.now() + KILLED_TRANSACTION_WAIT
  for (let attempt = 1; ; attempt++) {
    const req = await createLocalReq({}, job.deps.payload)
    await initTransaction(req)
    try {
      const result = await storePost(job, post, req)
      await commitTransaction(req)
      return result
    } catch (error) {
      await killTransaction(req)
      if (!lostRace(error) || Date.now() > deadline) throw error
      await backOff(attempt)
    }
  }
}

const refusedByPayload = z.object({ status: z.literal(400), message: z.string() })

export async function importPosts(job: TableImport) {
  for (const post of await job.readRows(postReader(job))) {
    job.run.signal?.throwIfAborted()
    const result = await (job.run.apply ? importPost : previewPost)(job, post).catch(
      (error: unknown): Result => {
        const reason = isRefusal(error) ? error : refusedByPayload.safeParse(error).data
        if (!reason) throw error
        return { row: post.row, outcome: 'refused', notes: [reason.message] }
      },
    )
    job.record(result)
  }
}
