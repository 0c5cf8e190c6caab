import { createAccountIndexes } from '@/server/account/auth-options'
import { createLimitIndexes } from '@/server/limits'
import type { Deps } from '@/server/deps'
import { createPostSearchIndex } from '@/server/posts/read-posts'
import { settingsError } from '@/server/settings'

/** Marks a database that holds samples and stand-in payments. */
export const TRIAL_MARK = 'trial'
/** Marks one that has served a public site, and so must never be given samples. */
const PUBLIC_MARK = 'public'

async function createFirstSuperAdmin({ payload, settings }: Deps) {
  const superAdmins = async () =>
    (await payload.count({ collection: 'users', where: { role: { equals: 'super-admin' } } }))
      .totalDocs
  if (await superAdmins()) return

  const { ADMIN_EMAIL: email, ADMIN_PASSWORD: password } = settings
  if (!email || !password)
    throw settingsError([
      'ADMIN_EMAIL and ADMIN_PASSWORD are needed to create the first super admin',
    ])
  try {
    await payload.create({
      collection: 'users',
      data: { name: 'Owner', email, password, role: 'super-admin' },
    })
  } catch (error) {
    // Another instance may have started at the same moment.
    if (!(await superAdmins())) throw error
  }
}

/** Refuses a database that cannot keep the promises, and readies one that can. */
export async function prepareDatabase(deps: Deps) {
  const { db, settings } = deps
  if (!db.client.options.replicaSet) {
    throw settingsError([
      'DATABASE_URL must name a replica set (?replicaSet=…): without one there are no transactions',
    ])
  }
  if (!settings.trial && (await db.marks.findOne({ _id: TRIAL_MARK }))) {
    throw settingsError([
      'DATABASE_URL is a local trial’s database, with samples in it, but SITE_URL is public: use a new database',
    ])
  }
  if (settings.trial && (await db.marks.findOne({ _id: PUBLIC_MARK }))) {
    throw settingsError([
      'DATABASE_URL is a public site’s database, but SITE_URL is a loopback address',
    ])
  }
  if (!settings.trial)
    await db.marks.updateOne(
      { _id: PUBLIC_MARK },
      { $setOnInsert: { at: deps.now() } },
      { upsert: true },
    )
  await createLimitIndexes(db)
  await createAccountIndexes(deps)
  await createPostSearchIndex(deps)
  // The list's order, alone and under a search. Payload's config cannot mix directions in an index.
  const listOrder = { date: -1, time: 1, createdAt: -1 } as const
  await db.appointments.createIndexes([
    { key: listOrder },
    { key: { searchKeys: 1, ...listOrder } },
  ])
  await db.turns.createIndex({ takenAt: 1 }, { expireAfterSeconds: 3600 })
  await createFirstSuperAdmin(deps)
}
