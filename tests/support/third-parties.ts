import { randomBytes, randomUUID } from 'node:crypto'
import path from 'node:path'
import { startGateway } from '@scripts/gateway/gateway'
import { startMailServer } from './mail-server'

export const OWNER = { email: 'owner@example.com', password: 'a-long-owner-password' }

const secret = () => randomBytes(24).toString('hex')

/** A database, a gateway and a mail server of one's own, and the settings that point at them. */
export async function startThirdParties(url: string) {
  if (!process.env.TEST_MONGODB_URL) throw new Error('Run the tests with `npm test`.')
  const name = `test-${randomUUID().slice(0, 8)}`
  const gateway = await startGateway({ keySecret: secret(), webhookSecret: secret() })
  gateway.webhooks.url = `${url}/api/razorpay/webhook`
  const mail = await startMailServer()

  const env = {
    ...gateway.settings,
    SITE_URL: url,
    DATABASE_URL: process.env.TEST_MONGODB_URL.replace('/tests?', `/${name}?`),
    DATA_DIR: path.join(process.env.TEST_SCRATCH, name),
    PAYLOAD_SECRET: secret(),
    NEXTAUTH_SECRET: secret(),
    SMTP_URL: mail.url,
    ADMIN_EMAIL: OWNER.email,
    ADMIN_PASSWORD: OWNER.password,
  }
  return { gateway, mail, env, stop: () => Promise.all([gateway.stop(), mail.stop()]) }
}
