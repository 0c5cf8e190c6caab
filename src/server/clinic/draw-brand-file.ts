import sharp from 'sharp'
import { isWordmark, MARK, type BrandFile } from '@/domain/brand/brand'
import type { Media } from '@/payload-types'
import type { Deps } from '@/server/deps'
import { pictureFiles } from '@/server/media/stored-pictures'
import { toBrand } from './to-brand'

const markOn = (ground: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 48 48"><rect width="48" height="48" rx="10" fill="${ground}"/><g transform="translate(8 4)"><path d="${MARK.arch}" fill="#dcc084"/><path d="${MARK.sprig}" fill="${ground}"/></g></svg>`

const filenameOf = (picture: Media | string | null | undefined) =>
  typeof picture === 'object' ? picture?.filename : null

/** An icon or the logo as a PNG, which every browser and mail program shows; uploads are WebP. */
export async function drawBrandFile({ payload }: Deps, file: BrandFile) {
  const clinic = await payload.findGlobal({ slug: 'clinic', depth: 1 })
  const { palette, logo } = toBrand(clinic)
  const icon = clinic.favicon ?? (logo && !isWordmark(logo) ? clinic.logo : null)
  const upload = filenameOf(file === 'logo.png' ? (clinic.logo ?? icon) : icon)
  const picture = sharp(
    upload ? await (await pictureFiles(payload)).read(upload) : Buffer.from(markOn(palette.forest)),
  )
  const whole = { fit: 'contain', background: '#0000' } as const
  if (file === 'logo.png') picture.resize(640, 240, { fit: 'inside' })
  else if (file === 'favicon.ico') picture.resize(96, 96, whole)
  // An iPhone would fill a clear background with black.
  else
    picture
      .resize(180, 180, { ...whole, background: '#fff' })
      .flatten({ background: upload ? '#fff' : palette.forest })
  return new Uint8Array(await picture.png().toBuffer())
}
