#!/usr/bin/env node
// `npx tadbeer my-clinic`. Plain JavaScript, since it runs from inside node_modules.
import { cpSync, existsSync, readdirSync } from 'node:fs'
import path from 'node:path'
import { fileURLToPath } from 'node:url'

const USAGE = 'Usage: npx tadbeer <new folder>'
const source = fileURLToPath(new URL('..', import.meta.url))
// npm leaves these two out of a package, so `prepare` copies them to names that it keeps.
const PACKED = { 'package-lock.json': 'packed/lockfile.json', '.gitignore': 'packed/gitignore' }

/** @type {(message: string) => never} */
const refuse = (message) => {
  console.error(message)
  process.exit(1)
}

const [name, ...rest] = process.argv.slice(2)
if (name === '--help' || name === '-h') {
  console.log(USAGE)
  process.exit(0)
}
if (!name || name.startsWith('-') || rest.length > 0) refuse(USAGE)
if (existsSync(name) && readdirSync(name).some((entry) => entry !== '.git'))
  refuse(`${name} already has files in it. Name a new or empty folder.`)
if (existsSync(path.join(source, '.gitignore')))
  refuse(
    'This is a site already. Run the command where the package is installed: npm install <package>',
  )
if (!existsSync(path.join(source, 'packed')))
  refuse(
    'This package was made with npm’s scripts off, so it has no lockfile. Allow its "prepare" script.',
  )

for (const entry of readdirSync(source)) {
  if (entry !== 'node_modules' && entry !== 'packed')
    cpSync(path.join(source, entry), path.join(name, entry), { recursive: true })
}
for (const [file, packed] of Object.entries(PACKED))
  cpSync(path.join(source, packed), path.join(name, file))

console.log(`Your site is in ${name}. To try it:\n\n  cd ${name}\n  npm start\n`)
