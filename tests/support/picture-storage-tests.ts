// The same tests for pictures on disk and in a bucket.
import { readdirSync, readFileSync } from 'node:fs'
import { stringify } from 'qs-esm'
import sharp from 'sharp'
import { beforeEach, expect, test, vi } from 'vitest'
import { cleanStoredPictures } from '@/server/media/clean-stored-pictures'
import { filenamesOf, pictureFiles } from '@/server/media/stored-pictures'
import { describePicture, fileUpload, phonePhoto, plainPicture } from './picture'

/** The query that Edit Image sends for a crop, in percent, of a picture of this size. */
const edited = ([width, height], crop = {}, focalPoint = { x: 50, y: 50 }) => {
  const area = { unit: '%', x: 0, y: 0, width: 100, height: 100, ...crop }
  const [widthInPixels, heightInPixels] = [(width * area.width) / 100, (height * area.height) / 100]
  return `?${stringify({ uploadEdits: { crop: area, focalPoint, widthInPixels, heightInPixels } })}`
}

/** `failWrites(pattern)` makes the storage refuse files of such names, and gives a function that ends it. */
export async function testPictureStorage(clinic, failWrites) {
  const { staff, deps } = clinic
  const files = await pictureFiles(deps.payload)
  const plain = async (colour, name, data?) =>
    fileUpload(await plainPicture(colour).jpeg().toBuffer(), name, data)
  const upload = async (form, query = '') => {
    const { status, body } = await staff.post(`media${query}`, await form)
    expect(status, JSON.stringify(body)).toBe(201)
    return body.doc
  }
  const served = async ({ url }) =>
    describePicture(Buffer.from(await (await fetch(clinic.url + url)).arrayBuffer()))
  const expectOnlyFilesOf = (...pictures) =>
    vi.waitFor(
      async () => expect((await files.list()).sort()).toEqual(pictures.flatMap(filenamesOf).sort()),
      { timeout: 10_000 },
    )
  beforeEach(async () => {
    await Promise.all((await files.list()).map(files.remove))
  })

  test.each([
    ['landscape', {}, [2400, 1800], { width: 1920, height: 1440, top: 'red' }],
    ['portrait', {}, [1800, 2400], { width: 1800, height: 2400, top: 'red' }],
    ['portrait', { y: 60, height: 40 }, [1800, 2400], { width: 1800, height: 960, top: 'blue' }],
  ])('a %s photo cropped to %j is stored upright, with no GPS position', async (...row) => {
    const [shape, crop, size, expected] = row
    const photo = await phonePhoto({ portrait: shape === 'portrait' })
    const picture = await upload(fileUpload(photo, 'phone.jpg'), edited(size, crop))
    const clean = { format: 'webp', exif: undefined, top: expected.top, bottom: 'blue' }
    expect(await served(picture)).toEqual({ ...clean, ...expected })
    expect(await served(picture.sizes.small)).toMatchObject({ ...clean, width: 480 })
    expect(picture).toMatchObject({ filename: 'phone.webp', height: expected.height })
  })

  test('a stored picture takes a focal point untouched; a crop keeps the point and the address', async () => {
    const first = await upload(fileUpload(await phonePhoto(), 'phone.jpg', { alt: 'A room' }))
    const bytes = await files.read(first.filename)
    const edit = async (...edits) =>
      (await staff.patch(`media/${first.id}${edited([1920, 1440], ...edits)}`, first)).body.doc

    expect(await edit({}, { x: 0, y: 80 })).toMatchObject({ url: first.url, focalX: 0, focalY: 80 })
    expect(await files.read(first.filename)).toEqual(bytes)

    const cropped = await edit({ y: 60, height: 40 }, { x: 25, y: 90 })
    expect(cropped).toMatchObject({ alt: 'A room', height: 576, focalX: 25, focalY: 75 })
    await expectOnlyFilesOf(cropped)
    for (const address of [cropped, first, first.sizes.small])
      expect(await served(address)).toMatchObject({ height: 576, top: 'blue' })
    const described = await staff.patch(`media/${first.id}`, { ...first, alt: 'A floor' })
    expect(described.body.doc).toMatchObject({ url: cropped.url, alt: 'A floor', height: 576 })
  })

  test('uploads and duplicates under one name, even at once, each keep their own files', async () => {
    const colours = ['red', 'green', 'blue']
    const forms = await Promise.all(colours.map((colour) => plain(colour, 'IMG_1.jpg')))
    const pictures = await Promise.all(forms.map((form) => upload(form)))
    // The name that Payload gave the first upload's small copy.
    pictures.push(await upload(plain('green', 'IMG_1-480x384.jpg', { alt: 'Leaves' })))
    pictures.push((await staff.post(`media/${pictures[3].id}/duplicate`)).body.doc)
    await deps.db.locks.deleteMany({})
    pictures.push(await upload(plain('blue', 'img_1.png')))
    pictures.push(await upload(plain('red', `${'ಚಿಕಿತ್ಸೆ #%'.repeat(30)}.jpg`)))

    for (const [index, top] of [...colours, 'green', 'green', 'blue', 'red'].entries())
      for (const file of [pictures[index], pictures[index].sizes.small])
        expect(await served(file)).toMatchObject({ top })
    expect(pictures[4].alt).toBe('Leaves')
    await expectOnlyFilesOf(...pictures)
  })

  test('a replacement or crop that cannot be stored changes nothing; one that can leaves nothing behind', async () => {
    await upload(plain('red', 'room.jpg', { focalX: 10, focalY: 20 }))
    const [old] = (await staff.get('media')).body.docs
    const replace = async () => staff.patch(`media/${old.id}`, await plain('blue', 'room.jpg', old))

    const mend = failWrites(/-480x/)
    const failures = [
      await replace(),
      await staff.patch(`media/${old.id}${edited([1000, 800], { height: 50 })}`, {}),
      await staff.post('media', await plain('green', 'new.jpg')),
    ]
    mend()
    for (const { body } of failures)
      expect(body.errors[0].message).toMatch(/^The picture could not be stored/)
    expect((await staff.get('media')).body.docs).toEqual([old])
    await expectOnlyFilesOf(old)
    for (const file of [old, old.sizes.small, old.sizes.medium])
      expect(await served(file)).toMatchObject({ top: 'red' })

    const { doc } = (await replace()).body
    expect(doc).toMatchObject({ focalX: 50, focalY: 50 })
    expect(await served(doc)).toMatchObject({ top: 'blue' })
    await expectOnlyFilesOf(doc)
    await staff.delete(`media/${old.id}`)
    await expectOnlyFilesOf()
  })

  test('the migration cleans a release’s pictures, and can be cut short and repeated', async () => {
    const backup = 'tests/fixtures/0.1.0-busy'
    const released = Object.fromEntries(
      readdirSync(`${backup}/media`).map((name) => [name, readFileSync(`${backup}/media/${name}`)]),
    )
    const leftBehind = { 'a-stray.webp': await phonePhoto({ portrait: true }) }
    const before = { ...released, ...leftBehind, 'damaged.webp': Buffer.from('RIFF') }
    for (const [name, bytes] of Object.entries(before)) await files.write(name, bytes)
    await deps.db.mongo.collection('media').insertMany([
      { filename: 'a-stray.webp', width: 2400, height: 1800 },
      { filename: 'with-gps.webp', filesize: 7010 },
    ])
    const contents = async () => {
      const names = await files.list()
      const read = async (name) => [name, Buffer.from(await files.read(name))]
      return Object.fromEntries(await Promise.all(names.map(read)))
    }
    expect((await sharp(released['with-gps.webp']).metadata()).exif).toBeDefined()

    const mend = failWrites(/with-gps/)
    await expect(cleanStoredPictures(deps.payload)).rejects.toThrow()
    mend()
    expect((await contents())['with-gps.webp']).toEqual(released['with-gps.webp'])

    await cleanStoredPictures(deps.payload)
    const after = await contents()
    const changed = Object.keys(after).filter((name) => !after[name].equals(before[name]))
    expect(changed.sort()).toEqual(['a-stray.webp', 'with-gps.webp'])
    const clean = { format: 'webp', exif: undefined }
    expect(await served({ url: '/api/media/file/with-gps.webp' })).toMatchObject(clean)
    expect(await describePicture(after['a-stray.webp'])).toMatchObject({ ...clean, top: 'red' })
    expect(await clinic.all('media')).toMatchObject([
      { width: 1800, height: 2400 },
      { filesize: after['with-gps.webp'].length },
    ])
    await cleanStoredPictures(deps.payload)
    expect(await contents()).toEqual(after)
  })
}
