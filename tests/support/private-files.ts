import { expect, test } from 'vitest'
import { DAY } from '@/domain/clinic-time'
import { openPrivateStore } from '@/server/notes/private-files'
import { restClient } from './clients'
import { describePicture, fileUpload, phonePhoto } from './picture'
import { OWNER } from './third-parties'

export const REPORT = Buffer.from('%PDF-1.4\nHaemoglobin 9.1\nxref\ntrailer\n%%EOF\n')

export async function addReport({ staff }, name = 'Ayesha Khan blood test.pdf', bytes = REPORT) {
  const { docs } = (await staff.get('patients')).body
  const { id: patient } =
    docs[0] ??
    (await staff.post('patients', { fullName: 'Ayesha Khan', phone: '9876543210' })).body.doc
  return staff.post('patient-files', fileUpload(bytes, name, { patient }))
}

/** What holds for private files wherever they are kept. */
export function testPrivateFiles(clinic) {
  const { staff, url, all } = clinic
  const store = () => openPrivateStore(process.env)
  const storedNames = async () => (await store()).list()

  test('a report comes back whole to a clinician, uncached, and is unreadable where it is stored', async () => {
    const { doc } = (await addReport(clinic)).body
    expect(doc).toMatchObject({ title: 'Ayesha Khan blood test', date: '2030-01-07' })
    expect(doc).not.toHaveProperty('key')
    expect(doc.url).toMatch(/^\/api\/patient-files\/file\/[\da-f-]{36}\.pdf$/)

    const { token } = (await restClient(url).post('users/login', OWNER)).body
    const response = await fetch(url + doc.url, { headers: { Authorization: `JWT ${token}` } })
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'content-type': 'application/pdf',
      'cache-control': 'private, no-store',
    })
    expect(Buffer.from(await response.arrayBuffer())).toEqual(REPORT)
    expect(await all('audit-log', { action: 'opened' })).toMatchObject([{ documentId: doc.id }])

    expect((await fetch(url + doc.url)).status).toBe(403)
    expect((await staff.get(`media/file/${doc.filename}`)).status).toBe(404)
    expect((await staff.get('media')).body.docs).toEqual([])
    const stored = Buffer.from(await (await store()).read(doc.filename))
    expect(stored.includes('Haemoglobin')).toBe(false)
  })

  test('a photo is turned upright and loses its position', async () => {
    const photo = await phonePhoto({ portrait: true })
    const { filename } = (await addReport(clinic, 'back.jpg', photo)).body.doc
    expect(await describePicture(await staff.download(`patient-files/file/${filename}`))).toEqual({
      ...{ format: 'jpeg', width: 1800, height: 2400, exif: undefined, top: 'red', bottom: 'blue' },
    })
  })

  test('what is no photo or PDF, or is nobody’s, is refused and leaves nothing', async () => {
    const before = await storedNames()
    const drawing = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')
    const answers = [
      await addReport(clinic, 'report.pdf', Buffer.from('<html></html>')),
      await addReport(clinic, 'drawing.svg', drawing),
      await staff.post('patient-files', fileUpload(REPORT, 'a.pdf', { patient: 'a'.repeat(24) })),
      await staff.post('patient-files', { title: 'No file' }),
    ]
    expect(answers.map(({ status }) => status >= 400 && status < 500)).toEqual(Array(4).fill(true))
    expect([await all('patient-files'), await storedNames()]).toEqual([[], before])
  })

  test('a file can be removed on the day that it was added, and not later', async () => {
    const [mistake, kept] = [(await addReport(clinic)).body.doc, (await addReport(clinic)).body.doc]
    expect((await staff.delete(`patient-files/${mistake.id}`)).status).toBe(200)
    await expect.poll(storedNames).not.toContain(mistake.filename)
    clinic.wait(DAY)
    expect((await staff.delete(`patient-files/${kept.id}`)).status).toBe(409)
    expect(await staff.download(`patient-files/file/${kept.filename}`)).toEqual(REPORT)
  })
}
