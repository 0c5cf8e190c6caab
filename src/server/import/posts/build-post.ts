import { ObjectId } from 'mongodb'
import type { Payload } from 'payload'
import sharp from 'sharp'
import { refuseRow } from '@/domain/import/cells'
import { imageAddress, webAddress } from '@/domain/posts/addresses'
import { videoPlayer } from '@/domain/posts/video'
import { MOST_UPLOAD_BYTES } from '@/domain/uploads'
import { element, htmlToLexical, type LexicalNode } from './html-to-lexical'
import type { Embed } from './prepare-html'
import type { OldPost } from './read-post'

/** Stores an embedded picture, and gives its id. */
export type StorePicture = (data: Buffer, alt: string) => Promise<string>

const newId = () => new ObjectId().toHexString()
const block = (fields: object): LexicalNode => ({
  ...{ type: 'block', version: 2, format: '' },
  fields: { id: newId(), ...fields },
})

function linkTo(url: string) {
  const text = {
    type: 'text',
    version: 1,
    text: url,
    format: 0,
    detail: 0,
    mode: 'normal',
    style: '',
  }
  const link = { ...element('link', [text]), version: 3, id: newId() }
  return element('paragraph', [{ ...link, fields: { linkType: 'custom', newTab: false, url } }])
}

const isReadable = async (data: Buffer) =>
  data.length <= MOST_UPLOAD_BYTES &&
  sharp(data)
    .stats()
    .then(
      () => true,
      () => false,
    )

/** A post as Payload takes it, and what could not come with it. A linked picture is never fetched. */
export async function buildPost(payload: Payload, post: OldPost, store: StorePicture) {
  const { parts, notes } = htmlToLexical(payload, post.html)
  const stored = new Map<string, string>()

  async function picture(src: string, alt = ''): Promise<{ upload?: string; url?: string }> {
    if (!src) return {}
    const address = imageAddress(
      src.replace(/^\/\//, 'https://').replace('image/jpg;', 'image/jpeg;'),
    )
    if (address && !address.startsWith('data:')) return { url: address }
    const data = address && Buffer.from(address.slice(address.indexOf(',') + 1), 'base64')
    if (data && (stored.has(src) || (await isReadable(data)))) {
      stored.set(src, stored.get(src) ?? (await store(data, alt)))
      return { upload: stored.get(src) }
    }
    notes.push('A picture is left out: it is damaged, or has no full web address.')
    return {}
  }

  async function toNodes(embed: Embed): Promise<LexicalNode[]> {
    if (embed.kind === 'code')
      return embed.code ? [block({ blockType: 'code', code: embed.code })] : []
    if (embed.kind === 'video') {
      const url = webAddress(embed.src.replace(/^\/\//, 'https://'))
      const player = videoPlayer(url)
      if (player) return [block({ blockType: 'video', url: player.href })]
      notes.push(
        `A video that is not on YouTube or Vimeo ${url ? 'becomes a link' : 'is left out'}.`,
      )
      return url ? [linkTo(url)] : []
    }
    const { upload: value, url } = await picture(embed.src, embed.alt)
    if (url) return [block({ blockType: 'linkedImage', url, alt: embed.alt })]
    const upload = { type: 'upload', version: 3, format: '', id: newId(), fields: {} }
    return value ? [{ ...upload, relationTo: 'media', value }] : []
  }

  const children: LexicalNode[] = []
  for (const part of parts) children.push(...('type' in part ? [part] : await toNodes(part)))
  if (children.length === 0 && post.published) refuseRow('A published post needs its content.')
  const featured = await picture(post.pictures.featured)
  const [og, twitter] = [await picture(post.pictures.og), await picture(post.pictures.twitter)]
  return {
    notes: [...new Set([...post.notes, ...notes])],
    data: {
      ...post.fields,
      content: {
        root: element('root', children.length > 0 ? children : [element('paragraph', [])]),
      },
      ...{ featuredUpload: featured.upload, featuredImage: featured.url },
      ...{ socialUpload: og.upload ?? twitter.upload, ogImage: og.url, twitterImage: twitter.url },
    },
  }
}
