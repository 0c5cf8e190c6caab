// Payload spends a quarter of a second on each password. The same password and salt are hashed once.
import crypto from 'node:crypto'
import { promisify } from 'node:util'

const pbkdf2 = promisify(crypto.pbkdf2)
const hashes = new Map()

crypto.pbkdf2 = (...args) => {
  const done = args.pop()
  const key = JSON.stringify(args)
  if (!hashes.has(key)) hashes.set(key, pbkdf2(...args))
  hashes.get(key).then((hash) => done(null, Buffer.from(hash)), done)
}
