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
