import sharp from 'sharp'
import { refuse } from '@collections/errors'
import { cleanPicture } from '@/server/media/clean-picture'
import { cropRegion, type UploadEdits } from './upload-edits'

interface Upload {
  name: string
  data: Buffer
}

// Bulk Upload cuts a message into a list at a colon, so these have none.
export const PICTURE_PROBLEMS = {
  missing: 'Choose a picture to upload.',
  tooHeavy: 'A picture can be 15 MB at most. Save a smaller copy as a JPEG, and upload that.',
  tooLarge:
    'This picture has too many pixels. Save a copy that is about 2,000 pixels wide, and upload that.',
  heic: 'This is a HEIC photo, which the site cannot read. Save or export it as a JPEG, and upload that.',
  otherFormat:
    'The site takes JPEG, PNG, WebP, AVIF and GIF pictures. Save this one as a JPEG, and upload that.',
  unreadable:
    'This file is damaged, or is not a picture. If it opens on your device, save a new copy as a JPEG and upload that.',
  notStored:
    'The picture could not be stored, so nothing was changed. Try again, and if it fails again ask whoever runs the site to check its storage space.',
}

/** No SVG: it can carry a script. AVIF counts as `heif`. */
const FORMATS = ['jpeg', 'png', 'webp', 'gif', 'heif']
/** Sharp's own limit, across all the frames of an animation. */
const MOST_PIXELS = 16383 ** 2

function refuseUpload(problem: keyof typeof PICTURE_PROBLEMS): never {
  throw refuse('BAD_REQUEST', PICTURE_PROBLEMS[problem])
}

/** Checks an upload, and gives its upright size and a clean copy of the part to keep. */
export async function readUpload({ data }: Upload, edits: UploadEdits) {
  const isHeic = /^ftyp(hei|hev|mif1|msf1)/.test(data.toString('latin1', 4, 12))
  const unreadable = () => refuseUpload(isHeic ? 'heic' : 'unreadable')
  if (data.length === 0) unreadable()
  const { format, autoOrient, pages } = await sharp(data, { limitInputPixels: false })
    .metadata()
    .catch(unreadable)
  if (!FORMATS.includes(format)) refuseUpload('otherFormat')
  if (autoOrient.width * autoOrient.height * (pages ?? 1) > MOST_PIXELS) refuseUpload('tooLarge')

  const region = cropRegion(edits, autoOrient)
  // Lossless, because Payload encodes each stored size from this.
  const encode = () =>
    cleanPicture(data, region).webp({ lossless: true, effort: 0 }).toBuffer().catch(unreadable)
  return { whole: autoOrient, region, encode }
}
