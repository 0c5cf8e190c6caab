// A bucket can be opened to the public by mistake, and it also holds the site's pictures. So each
// private file is encrypted with a key of its own, which only the database has.
import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto'
import path from 'node:path'
import { openFileStore } from '@/server/media/file-store'
import type { Environment } from '@/server/settings'

const CIPHER = 'aes-256-gcm'
const [NONCE_BYTES, TAG_BYTES] = [12, 16]

/** Its name in the data folder, in the bucket and in a backup. */
export const PRIVATE_FOLDER = 'patient-files'

export const openPrivateStore = (env: Environment, dataDir = env.DATA_DIR || '.data') =>
  openFileStore(
    env,
    path.resolve(/* turbopackIgnore: true */ dataDir, PRIVATE_FOLDER),
    `${PRIVATE_FOLDER}/`,
  )

export const newFileKey = () => randomBytes(32).toString('base64')

export function encryptFile(key: string, bytes: Uint8Array) {
  const nonce = randomBytes(NONCE_BYTES)
  const cipher = createCipheriv(CIPHER, Buffer.from(key, 'base64'), nonce)
  return Buffer.concat([nonce, cipher.update(bytes), cipher.final(), cipher.getAuthTag()])
}

export function decryptFile(key: string, stored: Uint8Array) {
  const nonce = stored.subarray(0, NONCE_BYTES)
  const decipher = createDecipheriv(CIPHER, Buffer.from(key, 'base64'), nonce)
  decipher.setAuthTag(stored.subarray(-TAG_BYTES))
  const body = stored.subarray(NONCE_BYTES, -TAG_BYTES)
  return Buffer.concat([decipher.update(body), decipher.final()])
}
