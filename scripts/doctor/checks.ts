// Each reads only the settings that it needs, so that one run names every fault.
import { randomUUID } from 'node:crypto'
import * as z from 'zod/mini'
import { backupsFolder, listBackups } from '@scripts/data/backups'
import { withDatabase } from '@scripts/data/database'
import { openUploads } from '@scripts/data/uploads'
import { messageOf } from '@scripts/local/lifetime'
import { need, type Site } from '@scripts/local/site-settings'
import { BACKUP_OVERDUE_DAYS } from '@/domain/backups'
import { after, DAY, HOUR, MINUTE, SECOND } from '@/domain/clinic-time'
import { webhookFlag } from '@/server/db/flags'
import { smtpMailer } from '@/server/gateways/mailer'
import { razorpayGateway } from '@/server/gateways/razorpay'
import { isLoopback, RAZORPAY_API, settingsProblems } from '@/server/settings'
import { databaseProblem } from '@/server/startup/database-problem'
import { note, ok, type Check } from './check'

const healthy = z.object({ ok: z.literal(true) })

const settings: Check = {
  check({ env }) {
    const problems = settingsProblems(env)
    return problems.length > 0
      ? Promise.reject(new Error(problems.join('\n')))
      : Promise.resolve(ok(`Complete, for ${env.SITE_URL ?? ''}.`))
  },
  mend: 'Correct .env; .env.example explains each setting.',
}

const database: Check = {
  check: (site) =>
    withDatabase(site, async (db) => {
      const problem = await databaseProblem(db, isLoopback(need(site, 'SITE_URL')))
      if (problem) throw new Error(problem)
      await db.client.withSession(async (session) => {
        session.startTransaction()
        await db.collection('turns').insertOne({}, { session })
        await session.abortTransaction()
      })
      return ok(`${db.databaseName} takes writes in a transaction.`)
    }),
  mend: 'DATABASE_URL needs a running replica set that admits this machine, and a user with readWrite, its password percent-encoded.',
}

/** With a fee of ₹0 patients pay at the clinic, and booking does not use Razorpay. */
const hasNoFee = (site: Site) =>
  withDatabase(site, (db) =>
    db.collection('globals').findOne({ globalType: 'schedule', feePaise: 0 }),
  ).then(Boolean, () => false)

const razorpay: Check = {
  async check(site) {
    const RAZORPAY_KEY_ID = need(site, 'RAZORPAY_KEY_ID')
    const gateway = razorpayGateway({
      RAZORPAY_KEY_ID,
      RAZORPAY_KEY_SECRET: need(site, 'RAZORPAY_KEY_SECRET'),
      RAZORPAY_API_URL: site.env.RAZORPAY_API_URL ?? RAZORPAY_API,
    })
    await gateway.paymentsBetween(after(new Date(), -MINUTE), new Date()).next()
    if (RAZORPAY_KEY_ID.startsWith('rzp_live_')) return ok('The live keys are accepted.')
    return (await hasNoFee(site))
      ? ok('The test keys are accepted. The fee is ₹0, so patients pay at the clinic.')
      : note('The keys are accepted. They are test keys, so no money is taken.')
  },
  mend: 'RAZORPAY_KEY_ID and RAZORPAY_KEY_SECRET must be one pair from Razorpay’s dashboard, and this machine must reach its API.',
}

const webhook: Check = {
  async check(site) {
    if (await hasNoFee(site)) return ok('None is needed while the fee is ₹0.')
    const _id = webhookFlag(site.env.RAZORPAY_KEY_ID ?? '')
    const arrived = await withDatabase(site, (db) =>
      db.collection<{ _id: string }>('marks').findOne({ _id }),
    ).catch(() => null)
    return arrived
      ? ok('A signed one has arrived with these keys.')
      : note(
          `None is known to have arrived with these keys. In Razorpay’s dashboard add ${site.env.SITE_URL ?? ''}/api/razorpay/webhook with RAZORPAY_WEBHOOK_SECRET, and make a booking.`,
        )
  },
  mend: '',
}

const address: Check = {
  async check(site) {
    const { origin } = new URL(need(site, 'SITE_URL'))
    const url = `${origin}/api/health`
    const response = await fetch(url, {
      redirect: 'manual',
      signal: AbortSignal.timeout(10 * SECOND),
    }).catch((error: unknown) => {
      if (isLoopback(origin)) return null
      const cause = error instanceof Error ? (error.cause ?? error) : error
      throw new Error(`${url} did not answer: ${messageOf(cause)}`)
    })
    if (!response) return note('The trial is not running. Run: npm start')
    // A proxy that is set up wrongly can answer everything with an empty 200.
    if (!healthy.safeParse(await response.json().catch(() => null)).success)
      throw new Error(`${url} answered ${response.status}, but not with {"ok":true}.`)
    return ok(`${url} is healthy.`)
  },
  mend: 'The site must be running, the name in SITE_URL must point at this machine, and its proxy must pass on every path.',
}

/** The owner, and the sender that the site's own mail has. Without a database, the settings' own. */
async function testEnvelope(site: Site) {
  const [clinic, owner] = await withDatabase(site, (db) =>
    Promise.all([
      db.collection<{ email?: string | null }>('globals').findOne({ globalType: 'clinic' }),
      db.collection<{ email: string }>('users').findOne({ role: 'super-admin' }),
    ]),
  ).catch(() => [])
  const { hostname } = new URL(need(site, 'SITE_URL'))
  return {
    from: site.env.MAIL_FROM ?? (clinic?.email || `no-reply@${hostname}`),
    to: owner?.email ?? need(site, 'ADMIN_EMAIL'),
  }
}

const mail: Check = {
  async check(site) {
    const server = { SMTP_URL: need(site, 'SMTP_URL'), SITE_URL: need(site, 'SITE_URL') }
    const { from, to } = await testEnvelope(site)
    await smtpMailer(server).sendMail({
      from,
      to,
      subject: 'A test of the clinic’s mail',
      text: `The check of ${server.SITE_URL} sent this. If it is in spam, check the sender’s SPF and DKIM records.`,
    })
    return ok(`The server took a mail from ${from} to ${to}. See that it arrives, and not in spam.`)
  },
  mend: 'SMTP_URL is smtps://user:password@host:465 or smtp://…:587, with user and password percent-encoded. Some hosts block these ports until asked. The server must allow the sender, MAIL_FROM. A private relay with a password but no TLS needs ?requireTLS=false.',
}

const storage: Check = {
  async check(site) {
    const uploads = await openUploads(site)
    const name = `doctor-${randomUUID()}`
    await uploads.write(name, Buffer.from(name))
    await uploads.read(name)
    await uploads.remove(name)
    return ok(`${(await uploads.list()).length} uploads in ${uploads.place}, which can be written.`)
  },
  mend: 'DATA_DIR must be writable by this user. With S3_BUCKET, the bucket must exist at S3_ENDPOINT and the key must list, read, write and delete in it.',
}

const backup: Check = {
  async check(site) {
    const folder = backupsFolder(site)
    const [newest] = await listBackups(folder)
    if (!newest) return note(`There is none in ${folder}. Run: npm run backup`)
    const age = `The newest in ${folder} is ${Math.floor(newest.age / HOUR)} hours old.`
    return newest.age < BACKUP_OVERDUE_DAYS * DAY
      ? ok(age)
      : note(`${age} See why the daily backup has stopped.`)
  },
  mend: 'BACKUP_DIR must be readable by this user.',
}

export const checks = { settings, address, database, razorpay, webhook, mail, storage, backup }
