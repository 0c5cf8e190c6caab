import { afterAll, vi } from 'vitest'
import { startBucket } from '../../support/bucket'
import { openClinic } from '../../support/clinic'
import { testPictureStorage } from '../../support/picture-storage-tests'

const bucket = await startBucket()
for (const [name, value] of Object.entries(bucket.settings)) vi.stubEnv(name, value)
afterAll(() => bucket.stop())

await testPictureStorage(await openClinic(), (pattern) => {
  bucket.refuses.push(pattern)
  return () => bucket.refuses.pop()
})
