import sharp, { type Region } from 'sharp'

export const STORED_QUALITY = 80
/** The height is WebP's own limit. */
const LARGEST = { width: 1920, height: 16383, fit: 'inside', withoutEnlargement: true } as const

/**
 * The picture upright, cut to `region` and no larger than the site shows. Its output has no
 * metadata, and so no GPS position.
 */
export function cleanPicture(bytes: Uint8Array, region?: Region) {
  const upright = sharp(bytes, { animated: true }).autoOrient()
  return (region ? upright.extract(region) : upright).resize(LARGEST)
}
