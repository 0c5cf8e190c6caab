import sharp from 'sharp'
import { framePosition } from '@/domain/catalogue/framing'
import { SHARING_IMAGE } from '@/domain/sharing-image'
import type { Deps } from '@/server/deps'
import { pictureFiles } from './stored-pictures'
import { toPhoto } from './to-photo'

const FRAME = SHARING_IMAGE.width / SHARING_IMAGE.height
/** WhatsApp shows no preview above this. */
const MOST_BYTES = 300_000

/** An upload as a link preview: a JPEG, which every app shows, cropped around the focal point. */
export async function drawSharingPhoto({ payload }: Deps, id: string) {
  const media = await payload.findByID({ collection: 'media', id, disableErrors: true })
  const photo = toPhoto(media)
  if (!photo || !media?.filename) return null
  const picture = sharp(await (await pictureFiles(payload)).read(media.filename))
  const whole = await picture.metadata()
  const width = Math.min(whole.width, Math.ceil(whole.height * FRAME))
  const height = Math.min(whole.height, Math.ceil(whole.width / FRAME))
  const { x, y } = framePosition(photo, FRAME)
  const left = Math.floor(((whole.width - width) * x) / 100)
  const top = Math.floor(((whole.height - height) * y) / 100)
  picture
    .extract({ left, top, width, height })
    .resize(SHARING_IMAGE.width, SHARING_IMAGE.height)
    .flatten({ background: 'white' })
  const jpeg = await picture.jpeg({ quality: 82 }).toBuffer()
  return new Uint8Array(
    jpeg.length > MOST_BYTES ? await picture.jpeg({ quality: 45 }).toBuffer() : jpeg,
  )
}
