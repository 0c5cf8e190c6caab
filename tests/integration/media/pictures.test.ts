import fs from 'node:fs/promises'
import { syncBuiltinESMExports } from 'node:module'
import sharp from 'sharp'
import { expect, test, vi } from 'vitest'
import { framing } from '@/domain/catalogue/framing'
import { drawSharingPhoto } from '@/server/media/draw-sharing-photo'
import { readPost } from '@/server/posts/read-posts'
import { restClient, signIn } from '../../support/clients'
import { openClinic } from '../../support/clinic'
import { describePicture, fileUpload, phonePhoto, plainPicture } from '../../support/picture'
import { testPictureStorage } from '../../support/picture-storage-tests'
import { document, paragraph, publishable, text } from '../../support/posts'

const clinic = await openClinic()
const { staff, deps } = clinic

/** A full disk leaves the start of a file. */
function fillDisk(pattern) {
  const { writeFile } = fs
  const spy = vi.spyOn(fs, 'writeFile').mockImplementation(async (file, bytes, options) => {
    if (!pattern.test(file)) return writeFile(file, bytes, options)
    await writeFile(file, bytes.subarray(0, 10))
    throw Object.assign(new Error('No space left on device'), { code: 'ENOSPC' })
  })
  syncBuiltinESMExports()
  return () => {
    spy.mockRestore()
    syncBuiltinESMExports()
  }
}
await testPictureStorage(clinic, fillDisk)

const small = await plainPicture('green', 40, 30).png().toBuffer()
const upload = async (name, bytes = small, data = {}) =>
  (await staff.post('media', fileUpload(bytes, name, data))).body.doc

test('a file that cannot be used is refused with what to do, and replaces nothing', async () => {
  const photo = await phonePhoto()
  const heic = Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic', 'latin1')
  // A JPEG's header gives its size, just after the marker that starts the frame.
  const enormous = await plainPicture('red', 16, 16).jpeg().toBuffer()
  const frame = enormous.indexOf(Buffer.from([0xff, 0xc0]))
  for (const offset of [5, 7]) enormous.writeUInt16BE(20_000, frame + offset)
  const kept = await upload('kept.png')

  for (const [bytes, status, words] of [
    [photo.subarray(0, photo.length / 2), 400, /damaged.*save a new copy/],
    ['Some words', 400, /not a picture/],
    ['', 400, /not a picture|Choose a picture/],
    [heic, 400, /HEIC.*as a JPEG/],
    [enormous, 400, /too many pixels.*2,000 pixels wide/],
    [await sharp(small).tiff().toBuffer(), 400, /takes JPEG, PNG/],
    ['<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>', 400, /takes JPEG, PNG/],
    [Buffer.alloc(15 * 1024 * 1024 + 1), 413, /15 MB.*smaller copy/],
  ]) {
    const answer = await staff.patch(`media/${kept.id}`, fileUpload(bytes, 'photo.jpg'))
    expect([answer.status, answer.body.errors[0].message]).toEqual([
      status,
      expect.stringMatching(words),
    ])
  }
  const byAddress = await staff.post('media', { filename: 'a.jpg', url: clinic.url + kept.url })
  expect(byAddress.body.errors[0].message).toBe('Choose a picture to upload.')
  expect((await restClient(clinic.url).post('media', fileUpload(small, 'a.png'))).status).toBe(403)
  expect((await staff.get('media')).body.docs).toEqual([kept])
})

test('an AVIF, an animation and a very tall picture are taken', async () => {
  const frames = await Promise.all(
    ['red', 'blue'].map((colour) => plainPicture(colour, 40, 30).png().toBuffer()),
  )
  const animation = await sharp(frames, { join: { animated: true } })
    .gif()
    .toBuffer()
  const moving = await upload('moving.gif', animation)
  expect(moving).toMatchObject({ width: 40, height: 30 })
  expect(await sharp(await staff.download('media/file/moving.webp')).metadata()).toMatchObject({
    pages: 2,
  })
  expect(await upload('a.avif', await sharp(small).avif().toBuffer())).toMatchObject({ width: 40 })
  const tall = await plainPicture('red', 20, 20_000).png().toBuffer()
  expect(await upload('tall.png', tall)).toMatchObject({ height: 16383 })
})

test('a picture in use is not deleted, alone or among others, and the refusal says where', async () => {
  const names = ['doctor', 'hero', 'featured', 'drafted', 'linked', 'dropped', 'spare']
  const [doctor, hero, featured, drafted, linked, dropped, spare] = await Promise.all(
    names.map((name) => upload(`${name}.png`)),
  )
  await staff.post('globals/clinic', {
    doctor: { photo: doctor.id },
    photos: [{ place: 'hero', image: hero.id }],
  })
  const save = async (...call) => (await staff.post(...call)).body.doc
  const post = await save('posts', publishable('Live', { featuredUpload: dropped.id }))
  await staff.patch(`posts/${post.id}`, { featuredUpload: featured.id })
  const inText = { type: 'upload', version: 3, relationTo: 'media', value: drafted.id, fields: {} }
  await staff.patch(`posts/${post.id}?draft=true`, {
    _status: 'draft',
    featuredUpload: null,
    content: document(paragraph(text('Words')), inText),
  })
  await save('posts?draft=true', { featuredImage: clinic.url + linked.url })
  const credentials = { email: 'writer@example.com', password: 'a-writer-password' }
  await save('users', { ...credentials, name: 'Test Writer', role: 'writer' })
  const writer = await signIn(clinic.url, credentials)

  expect(await writer.delete(`media/${doctor.id}`)).toMatchObject({
    status: 409,
    body: { errors: [{ message: expect.stringMatching(/^doctor.webp was not deleted/) }] },
  })
  const replace = (user, { id }) => user.patch(`media/${id}`, fileUpload(small, 'other.png'))
  const crop = `media/${hero.id}?uploadEdits[crop][x]=0&uploadEdits[crop][y]=0&uploadEdits[crop][width]=50`
  for (const refused of [await replace(writer, doctor), await writer.patch(crop, {})])
    expect(refused).toMatchObject({
      status: 403,
      body: { errors: [{ message: expect.stringMatching(/^Only an admin.* used in Clinic/) }] },
    })
  expect((await replace(writer, spare)).status).toBe(200)

  const { body } = await writer.delete('media?where[filename][exists]=true')
  expect(body.docs.map(({ id }) => id).sort(), JSON.stringify(body.errors)).toEqual(
    [dropped.id, spare.id].sort(),
  )
  const places = body.errors.map(({ message }) => /^(\w+).* used in (.*)\. Rem/.exec(message))
  expect(Object.fromEntries(places.map(([, name, place]) => [name, place]))).toEqual({
    doctor: expect.stringMatching(/^Clinic.* \(Doctor\)$/),
    hero: expect.stringMatching(/^Clinic.* \(Photos\)$/),
    featured: 'Blog post “Live”',
    drafted: 'the draft of Blog post “Live”',
    linked: 'the draft of Blog post “Untitled”',
  })
  expect((await staff.get('media')).body.totalDocs).toBe(5)
  expect((await fetch(clinic.url + doctor.url)).status).toBe(200)
  expect((await replace(staff, doctor)).status).toBe(200)
})

test('a link preview is a JPEG around the focal point', async () => {
  const photo = await phonePhoto({ portrait: true })
  const picture = await upload('phone.jpg', photo, { alt: 'A wall', focalX: 50, focalY: 90 })
  const post = await staff.post('posts', publishable('Shared', { featuredUpload: picture.id }))
  clinic.setClock(Date.now())
  expect((await readPost(deps, post.body.doc.slug)).seo.openGraph).toMatchObject({
    image: expect.stringContaining(`/share/photos/${picture.id}.jpg?v=`),
    imageAlt: 'A wall',
  })
  expect(await describePicture(await drawSharingPhoto(deps, picture.id))).toEqual({
    ...{ format: 'jpeg', width: 1200, height: 630, exif: undefined },
    ...{ top: 'blue', bottom: 'blue' },
  })
  expect(await drawSharingPhoto(deps, post.body.doc.id)).toBeNull()
})

test('a frame centres the focal point, and asks for a copy as wide as the photo is drawn', () => {
  const sizes = '(min-width: 64rem) 30rem, 90vw'
  expect(framing({ width: 1600, height: 1000, focus: { x: 60, y: 20 } }, 4 / 5, sizes)).toEqual({
    sizes: '(min-width: 64rem) 60rem, 180vw',
    style: { objectPosition: '70% 20%' },
  })
  expect(framing({ width: 500, height: 1000, focus: { x: 50, y: 10 } }, 1, sizes)).toEqual({
    sizes,
    style: { objectPosition: '50% 0%' },
  })
})
