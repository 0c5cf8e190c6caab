import { once } from 'node:events'
import { existsSync } from 'node:fs'
import path from 'node:path'
import {
  isLoopback,
  liveKeyProblems,
  readSettings,
  settingsError,
  withoutBlanks,
  type Environment,
} from '@/server/settings'
import { runCommand } from './local/lifetime'
import { buildIfChanged, startNextServer } from './local/next-server'
import { step } from './local/run'
import { requireFreePort, supplyStandIns } from './local/stand-ins'
import { addMissingSamples } from './samples/add-missing-samples'

if (existsSync('.env')) process.loadEnvFile()

await runCommand(async (onStop) => {
  const given = withoutBlanks(process.env)
  const dev = process.argv.includes('--dev')
  const host = given.LISTEN_HOST ?? '127.0.0.1'
  const port = Number(given.PORT ?? 3000)
  if (!Number.isInteger(port) || port < 1 || port > 65535)
    throw settingsError(['PORT must be a number from 1 to 65535'])
  const dataDir = path.resolve(given.DATA_DIR ?? '.data')
  const siteUrl = given.SITE_URL ?? `http://localhost:${port}`
  const trial = isLoopback(siteUrl)
  const configured: Environment = { ...given, SITE_URL: siteUrl, DATA_DIR: dataDir }

  // What is wrong already is said before the build, not after it.
  if (!trial) readSettings(configured)
  if (trial && liveKeyProblems(configured).length > 0)
    throw settingsError(liveKeyProblems(configured))
  await requireFreePort(port, host, 'Choose another, as in: PORT=3001 npm start')

  if (!dev) await buildIfChanged()
  const { env, lines, localPayments } = trial
    ? await supplyStandIns({ env: configured, dataDir, port, onStop })
    : { env: configured, lines: [], localPayments: false }
  const settings = readSettings(env)
  if (trial) await addMissingSamples(env, settings.DATABASE_URL, localPayments)

  step('Starting the site')
  const server = await startNextServer({ env, port, host, dev })
  const addresses = [
    `Site       ${settings.SITE_URL}`,
    `Admin      ${settings.SITE_URL}/admin`,
    ...lines,
  ]
  console.log(
    `\nTadbeer is ready${trial ? ' as a local trial' : ''}. Ctrl-C stops it.\n\n${addresses.map((line) => `  ${line}`).join('\n')}\n`,
  )

  await once(server, 'exit')
  throw new Error('The server stopped.')
})
