import type { CollectionBeforeChangeHook, PayloadRequest } from 'payload'
import { RESERVED_SLUGS, slugify } from '@/domain/posts/slug'
import type { Post } from '@/payload-types'
import { invalid, storedPost } from './stored-post'

/** Why this post cannot have the slug, if it cannot. An old address belongs to its post too. */
async function whyTaken(req: PayloadRequest, slug: string, own: Post | null) {
  const inUse = 'That slug is already in use. Please choose another.'
  if (RESERVED_SLUGS.includes(slug)) return inUse
  // Release 0.1.0 let a post take another's old address; one that did keeps it.
  const fields = own?.publishedSlugs?.includes(slug) ? ['slug'] : ['slug', 'publishedSlugs']
  const { docs } = await req.payload.find({
    collection: 'posts',
    where: {
      or: fields.map((field) => ({ [field]: { equals: slug } })),
      ...(own && { id: { not_equals: own.id } }),
    },
    select: { slug: true, title: true },
    limit: 1,
    pagination: false,
    depth: 0,
    req,
  })
  const [other] = docs
  if (!other) return null
  return other.slug === slug
    ? inUse
    : `That slug is an old address of “${other.title}”, and still leads there. Please choose another.`
}

export const settleSlug: CollectionBeforeChangeHook<Post> = async ({ data, originalDoc, req }) => {
  const [typed, fromTitle] = [slugify(data.slug ?? ''), slugify(data.title ?? '')]
  const stored = await storedPost(req, originalDoc?.id)
  const sameTitle = stored?._status === 'published' && slugify(stored.title) === fromTitle
  const followsTitle =
    !typed ||
    (!data.slugEdited &&
      (typed === fromTitle || typed === originalDoc?.slug || (sameTitle && typed === stored.slug)))

  if (!followsTitle) {
    const publishing = data._status === 'published'
    const unpublishing = !publishing && !req.context.draftSave && stored?._status === 'published'
    const reason = (publishing || unpublishing) && (await whyTaken(req, typed, stored))
    if (reason && publishing) throw invalid(reason, ['slug'])
    // A clash in the draft must not keep a post online.
    return { ...data, slug: reason ? stored?.slug : typed, slugEdited: true }
  }
  // A numbered address stays put when the plain one falls free.
  if (sameTitle && !stored.slugEdited) return { ...data, slug: stored.slug, slugEdited: false }

  let slug = fromTitle
  for (let number = 2; slug && (await whyTaken(req, slug, stored)); number++)
    slug = `${fromTitle}-${number}`
  // Undefined, since nulls would collide in the unique index.
  return { ...data, slug: slug || undefined, slugEdited: false }
}
