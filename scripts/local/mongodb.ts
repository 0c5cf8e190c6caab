import { mkdirSync } from 'node:fs'
import { MongoBinary, MongoMemoryReplSet } from 'mongodb-memory-server-core'
import { CACHE, findProgram } from './conda-forge'
import { step } from './run'

const SERIES = '8.0'

export async function findMongod() {
  const found = await findProgram('mongod', 'mongodb', SERIES)
  if (found) return found
  step('Using MongoDB’s own download (fetched once)')
  return MongoBinary.getPath({ version: `${SERIES}.17`, downloadDir: CACHE })
}

/** A one-node replica set, which transactions need. A stored one restarts only on the port it was made on. */
export async function startMongoDb(dbPath: string, port: number) {
  const systemBinary = await findMongod()
  mkdirSync(dbPath, { recursive: true })
  process.env.MONGOMS_SYSTEM_BINARY_VERSION_CHECK = 'false'

  const replicaSet = await MongoMemoryReplSet.create({
    binary: { systemBinary, version: `${SERIES}.17` },
    instanceOpts: [{ dbPath, port, launchTimeout: 60_000 }],
    replSet: {
      name: 'tadbeer',
      count: 1,
      storageEngine: 'wiredTiger',
      ip: '127.0.0.1',
      args: ['--wiredTigerCacheSizeGB', '0.5'],
    },
  })
  return {
    url: (database: string) => replicaSet.getUri(database),
    stop: () => replicaSet.stop({ doCleanup: false }),
  }
}
