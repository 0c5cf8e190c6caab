import { afterAll, expect, test, vi } from 'vitest'
import { startBucket } from '../../support/bucket'
import { openClinic } from '../../support/clinic'
import { testPictureStorage } from '../../support/picture-storage-tests'
import { addReport, testPrivateFiles } from '../../support/private-files'

const bucket = await startBucket()
for (const [name, value] of Object.entries(bucket.settings)) vi.stubEnv(name, value)
afterAll(() => bucket.stop())

const clinic = await openClinic()
await testPictureStorage(clinic, (pattern) => {
  bucket.refuses.push(pattern)
  return () => bucket.refuses.pop()
})

testPrivateFiles(clinic)

test('a private file that the bucket refuses is not listed', async () => {
  bucket.refuses.push(/^patient-files\//)
  const { body } = await addReport(clinic).finally(() => bucket.refuses.pop())
  expect(body.errors[0].message).toContain('could not be stored')
  expect(await clinic.all('patient-files')).toEqual([])
})
