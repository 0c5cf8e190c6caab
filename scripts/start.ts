import { once } from 'node:events'
import { liveKeyProblems, readSettings, settingsError } from '@/server/settings'
import { runCommand } from './local/lifetime'
import { buildIfChanged, startNextServer } from './local/next-server'
import { requireFreePort } from './local/ports'
import { step } from './local/run'
import { givenSettings } from './local/site-settings'
import { supplyStandIns } from './local/stand-ins'
import { addMissingSamples } from './samples/add-missing-samples'

await runCommand(async (onStop) => {
  const { env: configured, port, dataDir, trial } = givenSettings()
  const dev = process.argv.includes('--dev')
  const host = configured.LISTEN_HOST ?? '127.0.0.1'
  if (!Number.isInteger(port) || port < 1 || port > 65535)
    throw settingsError(['PORT must be a number from 1 to 65535'])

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
