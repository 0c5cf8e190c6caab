import {
  appendFileSync,
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import path from 'node:path'
import { BSON, MongoClient, ObjectId } from 'mongodb'
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { migrations } from '@migrations'
import { pruneBackups } from '@scripts/data/backups'
import { findMongorestore } from '@scripts/data/database'
import { restoreBackup } from '@scripts/data/restore-backup'
import { takeBackup } from '@scripts/data/take-backup'
import { copyNewUploads, openFolder } from '@scripts/data/uploads'
import { DAY } from '@/domain/clinic-time'
import { inTransaction } from '@/server/db/transaction'
import { readOverdueBackup } from '@/server/desk/attention/read-overdue-backup'
import { prepareDatabase } from '@/server/startup/prepare-database'
import { startBucket } from '../../support/bucket'
import { refusal, signIn } from '../../support/clients'
import { expectDatedMoney } from '../../support/dated-money'
import { openClinic, SLOT } from '../../support/clinic'
import { answersOf, expectSameAnswers, liveIn, RECEPTIONIST } from '../../support/lived-in'
import { migrateInFits } from '../../support/migrate-in-fits'
import { npmRun } from '../../support/npm'
import { addReport, REPORT } from '../../support/private-files'
import { useWhatsApp } from '../../support/whatsapp'

const clinic = await openClinic()
await useWhatsApp(clinic)
const { deps, env } = clinic
const site = { env, dataDir: env.DATA_DIR }
const FIXTURES = 'tests/fixtures'
const newFolder = () => mkdtempSync(`${process.env.TEST_SCRATCH}/folder-`)
const only = (folder) => path.join(folder, ...readdirSync(folder))

function emptySite() {
  const name = `restored-${new ObjectId()}`
  const DATABASE_URL = env.DATABASE_URL.replace(deps.db.mongo.databaseName, name)
  return { env: { DATABASE_URL, DATA_DIR: newFolder() }, mongo: deps.db.client.db(name) }
}

/** Every collection's indexes, and its documents with their types. */
async function contentsOf(mongo) {
  const contents = {}
  for (const collection of await mongo.collections()) {
    const documents = await collection.find({}, { promoteValues: false }).sort('_id').toArray()
    contents[collection.collectionName] = {
      documents: BSON.EJSON.serialize(documents, { relaxed: false }),
      indexes: (await collection.indexes()).sort((a, b) => a.name.localeCompare(b.name)),
    }
  }
  return contents
}

const filesIn = ({ DATA_DIR }) =>
  Object.fromEntries(
    readdirSync(`${DATA_DIR}/media`).map((name) => [
      name,
      readFileSync(`${DATA_DIR}/media/${name}`),
    ]),
  )

const noTools = !(await findMongorestore())
if (noTools)
  console.warn('Backups are not tested: install MongoDB’s Database Tools, or micromamba.')

describe.skipIf(noTools)('backups', () => {
  beforeEach(() => deps.db.mongo.collection('users').deleteOne({ email: RECEPTIONIST.email }))

  test('a backup restored into an empty database has every document, index and upload', async () => {
    const tokens = await liveIn(clinic)
    // The tests' clinic forgets them, and a real one's backup has them.
    await deps.db.mongo
      .collection('payload-migrations')
      .insertMany(migrations.map(({ name }) => ({ name, batch: 1 })))
    const [folder, target] = [newFolder(), emptySite()]
    const original = await contentsOf(deps.db.mongo)
    expect(await npmRun('backup', env, folder)).toMatchObject({ code: 0 })
    expect(await npmRun('restore', target.env, folder)).toMatchObject({ code: 0 })

    expect(await deps.db.flags.findOne({ _id: 'backup' })).toMatchObject({ at: expect.any(Date) })
    expect(original.appointments.documents).toHaveLength(5)
    expect(await contentsOf(target.mongo)).toEqual(original)
    expect(Object.keys(filesIn(env))).toHaveLength(3)
    expect(filesIn(target.env)).toEqual(filesIn(env))

    if (!process.env.NEW_FIXTURE) return
    const fixture = path.join(FIXTURES, process.env.NEW_FIXTURE)
    cpSync(only(folder), fixture, { recursive: true })
    writeFileSync(
      `${fixture}/answers.json`,
      JSON.stringify(await answersOf(clinic, tokens), null, 1),
    )
  })

  test('uploads go into a bucket and come out of one', async () => {
    const bucket = await startBucket()
    onTestFinished(bucket.stop)
    const [inBucket, onDisk] = [emptySite(), emptySite()].map(({ env }) => ({
      env,
      dataDir: env.DATA_DIR,
    }))
    Object.assign(inBucket.env, bucket.settings)
    await restoreBackup(inBucket, `${FIXTURES}/0.1.0`)
    expect([...bucket.objects.values()].map(({ type }) => type)).toEqual(
      Array(3).fill('image/webp'),
    )
    await restoreBackup(onDisk, await takeBackup(inBucket, newFolder()))
    expect(filesIn(onDisk.env)).toEqual(filesIn({ DATA_DIR: `${FIXTURES}/0.1.0` }))
  })

  test('a private file opens again after its backup has been through a bucket', async () => {
    const { filename } = (await addReport(clinic)).body.doc
    const bucket = await startBucket()
    onTestFinished(bucket.stop)
    const target = emptySite().env
    const inBucket = { env: { ...target, ...bucket.settings }, dataDir: target.DATA_DIR }
    await restoreBackup(inBucket, await takeBackup(site, newFolder()))
    expect([...bucket.objects.keys()]).toContain(`patient-files/${filename}`)

    rmSync(`${env.DATA_DIR}/patient-files`, { recursive: true })
    await restoreBackup(site, await takeBackup(inBucket, newFolder()), true)
    rmSync(`${env.DATA_DIR}/backups`, { recursive: true })
    expect(await clinic.staff.download(`patient-files/file/${filename}`)).toEqual(REPORT)
  })

  test('a backup taken under constant bookings has each one whole', async () => {
    const { db } = deps
    let [booked, backingUp] = [0, true]
    const book = (number) =>
      inTransaction(db, async (session) => {
        const text = String(number)
        const unique = { token: text, reference: text, sessionId: text, number }
        for (const collection of [db.seats, db.appointments, db.checkouts])
          await collection.insertOne({ ...SLOT, ...unique }, { session })
      })
    async function keepBooking() {
      while (backingUp) await book(++booked)
    }
    await book(0)
    const [backup] = await Promise.all([
      takeBackup(site, newFolder()).finally(() => (backingUp = false)),
      ...Array.from({ length: 4 }, keepBooking),
    ])
    const target = emptySite()
    await restoreBackup({ env: target.env, dataDir: target.env.DATA_DIR }, backup)
    const [seats, ...others] = await Promise.all(
      ['seats', 'appointments', 'checkouts'].map((name) =>
        target.mongo.collection(name).distinct('token'),
      ),
    )
    expect(others).toEqual([seats, seats])
    expect(seats).toContain('0')
    expect(seats.length).toBeLessThan(booked)
  })

  test('a backup has the pictures that were deleted or added while it read the database', async () => {
    const uploads = await openFolder(`${env.DATA_DIR}/media`)
    await uploads.write('deleted.webp', Buffer.from('a'))
    const { withSession } = MongoClient.prototype
    vi.spyOn(MongoClient.prototype, 'withSession').mockImplementationOnce(async function (...args) {
      await uploads.write('added.webp', Buffer.from('b'))
      await withSession.apply(this, args)
      await uploads.remove('deleted.webp')
    })
    const backup = await takeBackup(site, newFolder())
    expect(Object.keys(filesIn({ DATA_DIR: backup }))).toEqual(
      expect.arrayContaining(['added.webp', 'deleted.webp']),
    )

    const read = (name) => uploads.remove(name).then(() => uploads.read(name))
    const copies = await openFolder(newFolder())
    await copyNewUploads({ ...uploads, read }, copies)
    expect(await copies.list(), 'deleted between the listing and the copy').toEqual([])
  })

  test('a restore overwrites nothing unasked, refuses a damaged backup, and keeps what it replaces', async () => {
    const backup = await takeBackup(site, newFolder())
    await clinic.patient().book()
    const damaged = newFolder()
    cpSync(backup, damaged, { recursive: true })
    appendFileSync(`${damaged}/database/${deps.db.mongo.databaseName}/seats.bson.gz`, 'x')

    await expect(restoreBackup(site, backup)).rejects.toThrow('is not empty')
    await expect(restoreBackup(site, damaged, true)).rejects.toThrow('is damaged')
    await expect(restoreBackup(site, newFolder(), true)).rejects.toThrow('not a complete backup')
    expect(await clinic.all('appointments')).toHaveLength(1)

    await restoreBackup(site, backup, true)
    expect(await clinic.all('appointments')).toEqual([])
    await restoreBackup(site, only(`${env.DATA_DIR}/backups`), true)
    expect(await clinic.all('appointments')).toHaveLength(1)
  })

  test.each([
    ...readdirSync(FIXTURES).map((release) => [release, 'in one go']),
    ['0.1.0-busy', 'cut short at each write'],
  ])('the data of release %s, migrated %s, opens whole and still works', async (release, how) => {
    await restoreBackup(site, path.join(FIXTURES, release), true)
    await Promise.all(
      Object.values(deps.payload.db.collections).map((model) => model.ensureIndexes()),
    )
    if (how !== 'in one go') expect(await migrateInFits(deps)).toBeGreaterThan(20)
    await prepareDatabase(deps, migrations)

    const then = JSON.parse(readFileSync(path.join(FIXTURES, release, 'answers.json'), 'utf8'))
    expectSameAnswers(await answersOf(clinic, then.tokens), then)

    const pages = await clinic.all('pages', { _status: 'published' })
    expect(pages).toHaveLength(12)
    expect(pages.find(({ key }) => key === 'regimen').services).toHaveLength(5)

    const next = clinic.patient()
    expect(await refusal(next.press())).toMatchObject({ code: 'CONFLICT' })
    await next.api.booking.reschedule.mutate({ token: then.tokens[0], ...SLOT, time: '16:00' })
    expect(await next.book()).toMatchObject({ status: 'confirmed', consultationFeeAmount: 35000 })
    if (release === '0.1.0-busy') await expectDatedMoney(clinic)

    const desk = await signIn(clinic.url, RECEPTIONIST)
    // One label was typed at the desk, and is not in the catalogue.
    for (const service of await deps.db.appointments.distinct('service')) {
      const { _id } = await deps.db.appointments.findOne({ service })
      const { body } = await desk.patch(`appointments/${_id}`, { service, notes: 'Seen' })
      expect(body).toMatchObject({ doc: { service, notes: 'Seen' } })
    }
  })
})

test('a public site’s backup is overdue after two days, and a trial’s never', async () => {
  const flag = (_id) => deps.db.flags.insertOne({ _id, at: deps.now() })
  const overdueAfter = (days) => (clinic.wait(days * DAY), readOverdueBackup(deps))
  expect(await overdueAfter(9)).toEqual([])
  await flag('public')
  expect([await overdueAfter(2), await overdueAfter(0.1)]).toEqual([[], [{ lastAt: null }]])
  const lastAt = deps.now()
  await flag('backup')
  expect([await overdueAfter(2), await overdueAfter(0.1)]).toEqual([[], [{ lastAt }]])
})

test.each([
  [
    [0, 1, 13, 13.9, 14.1, 30],
    [0, 1, 13, 13.9],
  ],
  [
    [20, 21, 22, 23],
    [20, 21, 22],
  ],
])('of backups aged %j days, %j are kept', async (ages, kept) => {
  const folder = newFolder()
  for (const age of ages) {
    const record = { takenAt: new Date(Date.now() - age * DAY), database: 'a', sha256: '' }
    cpSync(newFolder(), `${folder}/tadbeer-${age}`, { recursive: true })
    writeFileSync(`${folder}/tadbeer-${age}/backup.json`, JSON.stringify(record))
  }
  writeFileSync(`${folder}/notes.txt`, '')
  await pruneBackups(folder)
  expect(readdirSync(folder).sort()).toEqual(
    ['notes.txt', ...kept.map((age) => `tadbeer-${age}`)].sort(),
  )
})
