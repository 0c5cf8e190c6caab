import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import path from 'node:path'
import { MongoMemoryReplSet } from 'mongodb-memory-server-core'
import which from 'which'
import { run, step } from './run'

const SERIES = '8.0'
const CACHE = path.join(process.env.XDG_CACHE_HOME ?? path.join(homedir(), '.cache'), 'tadbeer')

async function fromCondaForge() {
  const prefix = path.join(CACHE, `mongodb-${SERIES}`)
  // Written last, so that an install that was cut short is done again.
  const complete = path.join(prefix, '.complete')
  if (!existsSync(complete)) {
    const conda = ['micromamba', 'mamba', 'conda']
      .map((name) => which.sync(name, { nothrow: true }))
      .find(Boolean)
    if (!conda) return undefined
    step(`Fetching MongoDB ${SERIES} from conda-forge (once)`)
    await run(conda, [
      'create',
      '--yes',
      '--quiet',
      '--prefix',
      prefix,
      '--override-channels',
      '--channel',
      'conda-forge',
      `mongodb=${SERIES}`,
    ])
    writeFileSync(complete, '')
  }
  return path.join(prefix, 'bin', 'mongod')
}

/** A one-node replica set, which transactions need. A stored one restarts only on the port it was made on. */
export async function startMongoDb(dbPath: string, port: number) {
  const systemBinary = which.sync('mongod', { nothrow: true }) ?? (await fromCondaForge())
  if (!systemBinary) step('Using MongoDB’s own download (fetched once)')
  mkdirSync(dbPath, { recursive: true })
  process.env.MONGOMS_SYSTEM_BINARY_VERSION_CHECK = 'false'

  const replicaSet = await MongoMemoryReplSet.create({
    binary: { systemBinary, version: `${SERIES}.17`, downloadDir: CACHE },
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
