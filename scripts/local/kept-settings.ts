import { randomBytes, randomInt } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import getPort from 'get-port'
import * as z from 'zod/mini'

const secret = (bytes: number) => z._default(z.string(), () => randomBytes(bytes).toString('hex'))

const kept = z.object({
  mongoPort: z.optional(z.int()),
  payloadSecret: secret(32),
  nextAuthSecret: secret(32),
  keySecret: secret(12),
  webhookSecret: secret(16),
  whatsAppSecret: secret(16),
  adminPassword: secret(8),
})

/** What a trial makes up on its first start and must find again on the next. */
export async function keptSettings(dataDir: string) {
  const file = path.join(dataDir, 'trial.json')
  const found = kept.parse(existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {})
  // Below the range that the system hands out, so that it is still free next time.
  const mongoPort =
    found.mongoPort ??
    (await getPort({
      host: '127.0.0.1',
      port: Array.from({ length: 20 }, () => randomInt(20000, 30000)),
    }))
  const settings = { ...found, mongoPort }
  mkdirSync(dataDir, { recursive: true })
  writeFileSync(file, JSON.stringify(settings, null, 2), { mode: 0o600 })
  return settings
}

/** The settings of the running trial, for commands that work on its database. */
export const suppliedSettingsFile = (dataDir: string) => path.join(dataDir, 'running.env')
