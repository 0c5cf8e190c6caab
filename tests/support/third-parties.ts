import { randomBytes, randomUUID } from 'node:crypto'
import path from 'node:path'
import { USUAL_ACCOUNT } from '@scripts/gateway/books'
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

  function reset() {
    for (const list of [
      gateway.books.orders,
      gateway.books.payments,
      gateway.books.refunds,
      gateway.books.disputes,
      gateway.calls,
      gateway.webhooks.held,
      gateway.faults,
      mail.received,
      mail.refuses,
    ])
      list.length = 0
    Object.assign(gateway.books.account, USUAL_ACCOUNT)
    gateway.webhooks.holding = false
    mail.down = false
    Object.assign(mail.answers, { recipient: null, content: null })
  }

  return { gateway, mail, env, reset, stop: () => Promise.all([gateway.stop(), mail.stop()]) }
}
