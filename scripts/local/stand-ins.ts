import { rm, writeFile } from 'node:fs/promises'
import path from 'node:path'
import { startGateway } from '@scripts/gateway/gateway'
import { startWhatsApp } from '@scripts/whatsapp/whatsapp'
import type { Environment } from '@/server/settings'
import { startInbox } from './inbox'
import { keptSettings, suppliedSettingsFile } from './kept-settings'
import type { OnStop } from './lifetime'
import { startMongoDb } from './mongodb'
import { requireFreePort } from './ports'
import { step } from './run'

interface Trial {
  env: Environment
  dataDir: string
  port: number
  onStop: OnStop
}

/** Starts whatever a local trial has not configured. Gives the full settings, and lines to print. */
export async function supplyStandIns({ env: given, dataDir, port, onStop }: Trial) {
  const kept = await keptSettings(dataDir)
  const env = {
    PAYLOAD_SECRET: kept.payloadSecret,
    NEXTAUTH_SECRET: kept.nextAuthSecret,
    RAZORPAY_WEBHOOK_SECRET: kept.webhookSecret,
    ADMIN_EMAIL: 'admin@example.com',
    ADMIN_PASSWORD: kept.adminPassword,
    ...given,
  }
  const supplied: Environment = {}
  const lines = [
    `Sign in    ${env.ADMIN_EMAIL} / ${given.ADMIN_PASSWORD ? 'your ADMIN_PASSWORD' : kept.adminPassword}`,
  ]

  if (!given.DATABASE_URL) {
    await requireFreePort(
      kept.mongoPort,
      '127.0.0.1',
      `The database in ${dataDir} needs it. Is this trial already running?`,
    )
    step('Starting MongoDB')
    const mongo = await startMongoDb(path.join(dataDir, 'mongodb'), kept.mongoPort)
    onStop(mongo.stop)
    supplied.DATABASE_URL = mongo.url('tadbeer')
  }

  const localPayments = !given.RAZORPAY_KEY_ID && !given.RAZORPAY_KEY_SECRET
  if (localPayments) {
    step('Starting the local payment gateway')
    const gateway = await startGateway({
      keySecret: kept.keySecret,
      webhookSecret: env.RAZORPAY_WEBHOOK_SECRET,
      file: path.join(dataDir, 'gateway.json'),
    })
    gateway.webhooks.url = `http://127.0.0.1:${port}/api/razorpay/webhook`
    onStop(gateway.stop)
    Object.assign(supplied, gateway.settings)
    lines.push(`Payments   a local stand-in at ${gateway.url}: no money moves`)
  }

  if (!Object.keys(given).some((name) => name.startsWith('WHATSAPP_'))) {
    step('Starting the local WhatsApp')
    const siteUrl = new URL(given.SITE_URL ?? `http://localhost:${port}`).origin
    const whatsApp = await startWhatsApp({ siteUrl, secret: kept.whatsAppSecret })
    whatsApp.webhooks.url = `http://127.0.0.1:${port}/api/whatsapp/webhook`
    onStop(whatsApp.stop)
    Object.assign(supplied, whatsApp.settings)
    lines.push(`WhatsApp   a local stand-in at ${whatsApp.url}: it shows a patient’s phone`)
  }

  if (!given.SMTP_URL) {
    step('Starting the mail inbox')
    const inbox = await startInbox(path.join(dataDir, 'mail'))
    onStop(inbox.stop)
    supplied.SMTP_URL = inbox.smtpUrl
    lines.push(`Mail inbox ${inbox.url}`)
  }

  const complete: Environment = { ...env, ...supplied }
  const ours = Object.entries(complete).filter(([name]) => !given[name] || name === 'SITE_URL')
  await writeFile(
    suppliedSettingsFile(dataDir),
    ours.map(([name, value]) => `${name}="${value ?? ''}"\n`),
    { mode: 0o600 },
  )
  onStop(() => rm(suppliedSettingsFile(dataDir), { force: true }))
  return { env: complete, lines, localPayments }
}
