import { readdirSync } from 'node:fs'
import { MongoClient } from 'mongodb'
import { expect, test } from 'playwright/test'
import { restoreBackup } from '@scripts/data/restore-backup'
import { startNextServer } from '@scripts/local/next-server'
import { stop } from '@scripts/local/run'
import { freePort } from '../support/free-port'
import { preload } from '../support/npm'
import { startThirdParties } from '../support/third-parties'

/** Kills the server as it is about to send MongoDB a command with these bytes in it. */
const killBefore = (...texts) =>
  preload(`import { Socket } from 'node:net'
    const { write } = Socket.prototype
    Socket.prototype.write = function (data, ...rest) {
      if (Buffer.isBuffer(data) && ${JSON.stringify(texts)}.every((text) => data.includes(text)))
        process.kill(process.pid, 'SIGKILL')
      return write.call(this, data, ...rest)
    }`)

const KILLS = [
  // The first migration's transaction is left open, with its locks.
  killBefore('commitTransaction'),
  // Desk payments are written, and their migration is not recorded.
  killBefore('insert\0', '_dated_payments'),
  // Patients exist, and no appointment points to them. 7 is BSON's code for an id.
  killBefore('update\0', 'appointments\0', '\x07patient\0'),
]

/** What a migration writes, less the ids and times that differ from run to run. */
async function outcomeIn(db) {
  const all = (name) => db.collection(name).find().sort('_id').toArray()
  const patients = await all('patients')
  const personOf = (id) => patients.find(({ _id }) => _id.equals(id))?.identities
  return {
    people: patients.map(({ identities }) => identities),
    visits: (await all('appointments')).map(({ _id, patient, searchKeys }) => ({
      ...{ _id, searchKeys },
      person: patient && personOf(patient),
    })),
    payments: await all('payments'),
    migrations: (await all('payload-migrations')).map(({ name }) => name),
    services: (await all('services')).map(({ key, hours }) => ({ key, hours })),
    pages: (await all('pages')).map(({ key }) => key),
    versions: [(await all('_services_versions')).length, (await all('_pages_versions')).length],
  }
}

async function upgrade(release, kills) {
  const port = await freePort()
  const parties = await startThirdParties(`http://localhost:${port}`)
  const env = { ...process.env, ...parties.env }
  const client = await MongoClient.connect(env.DATABASE_URL)
  const start = (more) => startNextServer({ env: { ...env, ...more }, port, onOutput: () => {} })
  try {
    await restoreBackup({ env, dataDir: env.DATA_DIR }, `tests/fixtures/${release}`)
    const applied = []
    for (const NODE_OPTIONS of kills) {
      await expect(start({ NODE_OPTIONS })).rejects.toThrow('stopped as it started')
      applied.push(await client.db().collection('payload-migrations').countDocuments())
    }
    await stop(await start())
    return { applied, outcome: await outcomeIn(client.db()) }
  } finally {
    await Promise.all([client.close(), parties.stop()])
  }
}

test('the backups of 0.1.0 come out the same when their upgrade is killed three times', async () => {
  test.setTimeout(10 * 60_000)
  const releases = readdirSync('tests/fixtures').filter((name) => name.startsWith('0.1.0'))
  await Promise.all(
    releases.map(async (release) => {
      const [straight, killed] = [await upgrade(release, []), await upgrade(release, KILLS)]
      expect(killed.applied).toEqual([0, 1, 7])
      expect(straight.outcome.people).not.toEqual([])
      expect(killed.outcome).toEqual(straight.outcome)
    }),
  )
})
