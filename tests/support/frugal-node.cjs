// `npm test` preloads this in each Node process, the site's servers too.
const crypto = process.getBuiltinModule('node:crypto')
const { promisify } = process.getBuiltinModule('node:util')
const { setFlagsFromString } = process.getBuiltinModule('node:v8')

// A process lives for minutes: too short to repay V8's dearest optimisation, or to run out of memory.
setFlagsFromString('--no-turbo-inlining --no-flush-bytecode --heap-growing-percent=300')

// Payload spends a quarter of a second on each password. The same password and salt are hashed once.
const pbkdf2 = promisify(crypto.pbkdf2)
const hashes = new Map()

crypto.pbkdf2 = (...args) => {
  const done = args.pop()
  const key = JSON.stringify(args)
  if (!hashes.has(key)) hashes.set(key, pbkdf2(...args))
  hashes.get(key).then((hash) => done(null, Buffer.from(hash)), done)
}
