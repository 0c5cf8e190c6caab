import sharp from 'sharp'

/** A form that uploads a plain green picture. */
export async function pictureUpload(name) {
  const create = { width: 1000, height: 800, channels: 3, background: 'green' }
  const form = new FormData()
  form.set(
    'file',
    new File([await sharp({ create }).png().toBuffer()], name, { type: 'image/png' }),
  )
  return form
}

export function fileUpload(bytes, name, data = {}) {
  const form = new FormData()
  form.set('file', new File([bytes], name, { type: 'image/jpeg' }))
  form.set('_payload', JSON.stringify(data))
  return form
}

export const plainPicture = (background, width = 1000, height = 800) =>
  sharp({ create: { width, height, channels: 3, background } })

/** A phone's JPEG with a GPS position. Seen upright, its top half is red and its bottom half blue. */
export async function phonePhoto({ portrait = false } = {}) {
  const half = await plainPicture('red', portrait ? 1200 : 2400, portrait ? 1800 : 900)
    .png()
    .toBuffer()
  return plainPicture('blue', 2400, 1800)
    .composite([{ input: half, left: 0, top: 0 }])
    .withExif({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '13/1 0/1 0/1' } })
    .withMetadata({ orientation: portrait ? 6 : 1 })
    .jpeg()
    .toBuffer()
}

/** What a file holds, with the colour at its top and at its bottom. */
export async function describePicture(bytes) {
  const { format, width, height, exif } = await sharp(bytes).metadata()
  const colourAt = async (top) => {
    const pixel = await sharp(bytes).extract({ left: 0, top, width: 1, height: 1 }).raw().toBuffer()
    const rgb = [...pixel.subarray(0, 3)]
    return ['red', 'green', 'blue'][rgb.indexOf(Math.max(...rgb))]
  }
  return { format, width, height, exif, top: await colourAt(0), bottom: await colourAt(height - 1) }
}
