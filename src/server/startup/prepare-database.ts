import { FIRST_ACCOUNT_NAME } from '@/domain/staff/first-account'
import { createAccountIndexes } from '@/server/account/auth-options'
import { PUBLIC_FLAG } from '@/server/db/flags'
import { createLimitIndexes } from '@/server/limits'
import type { Deps } from '@/server/deps'
import { followWhatsAppSettings } from '@/server/messages/consent'
import { createPostSearchIndex } from '@/server/posts/search-posts'
import { settingsError } from '@/server/settings'
import { withStartupLock } from './startup-lock'
import { databaseProblem } from './database-problem'
import { migrate, type Migration } from './migrate'

async function createFirstSuperAdmin(deps: Deps) {
  const { payload, settings } = deps
  const superAdmins = async () =>
    (await payload.count({ collection: 'users', where: { role: { equals: 'super-admin' } } }))
      .totalDocs
  if (await superAdmins()) return

  const { ADMIN_EMAIL: email, ADMIN_PASSWORD: password } = settings
  if (!email || !password)
    throw settingsError([
      'ADMIN_EMAIL and ADMIN_PASSWORD are needed to create the first super admin',
    ])
  await withStartupLock(deps, async () => {
    if (await superAdmins()) return
    await payload.create({
      collection: 'users',
      data: { name: FIRST_ACCOUNT_NAME, email, password, role: 'super-admin' },
    })
  })
}

/** Refuses an unsuitable database; otherwise runs migrations, builds indexes and creates the first account. */
export async function prepareDatabase(deps: Deps, migrations: Migration[]) {
  const { db, settings } = deps
  const problem = await databaseProblem(db.mongo, settings.trial)
  if (problem) throw settingsError([problem])
  await migrate(deps, migrations)
  if (!settings.trial)
    await db.flags.updateOne(
      { _id: PUBLIC_FLAG },
      { $setOnInsert: { at: deps.now() } },
      { upsert: true },
    )
  await createLimitIndexes(db)
  await createAccountIndexes(deps)
  await createPostSearchIndex(deps)
  // The list's sort order, with and without a search. Payload's config cannot mix directions in an index.
  const listOrder = { date: -1, time: 1, createdAt: -1 } as const
  await db.appointments.createIndexes([
    { key: listOrder },
    { key: { searchKeys: 1, ...listOrder } },
  ])
  await db.patients.createIndex({ searchKeys: 1, fullName: 1 })
  await db.checkouts.createIndexes([
    { key: { 'payments.repayments.at': 1 }, sparse: true },
    { key: { 'uncaptured.problem': 1 }, sparse: true },
  ])
  await db.cashCounts.createIndex({ day: 1, createdAt: 1, _id: 1 })
  // Creates the collection, which concurrent transactions would otherwise race to do.
  await db.reportChanges.createIndex({ _id: 1 })
  await db.importMarks.createIndex({ record: 1 }, { sparse: true })
  await db.formLinks.createIndex({ expiresAt: 1 }, { expireAfterSeconds: 0 })
  await db.consents.createIndex({ phone: 1, nameKey: 1 }, { unique: true })
  await db.consents.createIndex({ checkAt: 1 })
  await db.whatsAppNumbers.createIndex({ updatedAt: 1 })
  // Meta repeats a webhook for up to 7 days.
  await db.repliesSeen.createIndex({ at: 1 }, { expireAfterSeconds: 14 * 24 * 3600 })
  await db.outbox.createIndex({ insteadOf: 1 }, { sparse: true })
  await followWhatsAppSettings(deps)
  // Covers the checksums that availability reads.
  await db.seats.createIndex({ date: 1, expiresAt: 1, _id: 1 })
  await db.locks.createIndex({ takenAt: 1 }, { expireAfterSeconds: 3600 })
  await createFirstSuperAdmin(deps)
}
