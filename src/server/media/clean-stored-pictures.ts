import type { Payload } from 'payload'
import sharp from 'sharp'
import { cleanPicture, STORED_QUALITY } from './clean-picture'
import { pictureFiles, pictureRows } from './stored-pictures'

/** The same bytes if the picture is already a WebP with no metadata. */
async function cleaned(bytes: Uint8Array) {
  const { format, exif, xmp, iptc } = await sharp(bytes).metadata()
  if (format === 'webp' && !exif && !xmp && !iptc) return bytes
  return cleanPicture(bytes).webp({ quality: STORED_QUALITY }).toBuffer()
}

/**
 * Cleans each stored file under its own name. It goes by the files, because one that a failed
 * upload left behind is public too. Safe to cut short and repeat.
 */
export async function cleanStoredPictures(payload: Payload) {
  const files = await pictureFiles(payload)
  for (const filename of (await files.list()).filter((name) => name.endsWith('.webp'))) {
    const stored = await files.read(filename)
    const bytes = await cleaned(stored).catch(() => null)
    if (!bytes) {
      payload.logger.warn({ filename }, 'A stored picture is unreadable, and was left as it is')
      continue
    }
    if (bytes !== stored) await files.write(filename, bytes)
    // For a clean file too: an earlier run may have stopped between the two writes.
    const { width, height } = await sharp(bytes).metadata()
    await pictureRows(payload).updateOne(
      { filename },
      { $set: { width, height, filesize: bytes.length, mimeType: 'image/webp' } },
    )
  }
}
