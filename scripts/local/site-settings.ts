import { existsSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { parseEnv } from 'node:util'
import { isLoopback, withoutBlanks, type Environment } from '@/server/settings'
import { keptSettings, suppliedSettingsFile } from './kept-settings'
import type { OnStop } from './lifetime'
import { isPortFree } from './ports'

/** The environment and .env, with the site's address and folder filled in. */
export function givenSettings() {
  if (existsSync('.env')) process.loadEnvFile()
  const given = withoutBlanks(process.env)
  const port = Number(given.PORT ?? 3000)
  const dataDir = path.resolve(given.DATA_DIR ?? '.data')
  const siteUrl = given.SITE_URL ?? `http://localhost:${port}`
  const env: Environment = { ...given, SITE_URL: siteUrl, DATA_DIR: dataDir }
  return { env, given, port, dataDir, trial: isLoopback(siteUrl) }
}

/** For a command that works on the site's data. A trial that is not running has its stand-ins started meanwhile. */
export async function siteSettings(onStop: OnStop) {
  const { env, given, port, dataDir, trial } = givenSettings()
  if (!trial) return { env, dataDir }
  if (given.DATABASE_URL || !(await isPortFree((await keptSettings(dataDir)).mongoPort)))
    return { env: { ...env, ...runningTrial(dataDir), ...given }, dataDir }
  // A public site's install need not have these.
  const { supplyStandIns } = await import('./stand-ins')
  return { env: (await supplyStandIns({ env, dataDir, port, onStop })).env, dataDir }
}

function runningTrial(dataDir: string): Environment {
  const file = suppliedSettingsFile(dataDir)
  return existsSync(file) ? { ...parseEnv(readFileSync(file, 'utf8')) } : {}
}

export type Site = Awaited<ReturnType<typeof siteSettings>>

export function need({ env }: Site, name: string) {
  const value = env[name]
  if (!value) throw new Error(`${name} is missing.`)
  return value
}
