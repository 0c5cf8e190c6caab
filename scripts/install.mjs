// Runs before anything is installed, so it is plain JavaScript on Node's own modules.
import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'

/** @typedef {Record<string, { version?: string, optional?: boolean } | undefined>} Packages */

/** @type {(text: string) => { packages: Packages }} */
const parseLockfile = JSON.parse

/** @type {(file: string) => Packages} */
const packagesIn = (file) =>
  existsSync(file) ? parseLockfile(readFileSync(file, 'utf8')).packages : {}

// npm writes this second lockfile last, so an install that was cut short has none.
const installed = packagesIn('node_modules/.package-lock.json')
const missing = Object.entries(packagesIn('package-lock.json')).some(
  ([path, wanted]) => path && !wanted?.optional && installed[path]?.version !== wanted?.version,
)

if (missing) {
  console.log('› Installing packages')
  const { status } = spawnSync('npm ci --include=dev --no-audit --no-fund', {
    shell: true,
    stdio: 'inherit',
  })
  process.exit(status ?? 1)
}
