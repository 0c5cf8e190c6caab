import type { ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync } from 'node:fs'
import { createInterface } from 'node:readline'
import { setTimeout as sleep } from 'node:timers/promises'
import { MongoClient, MongoServerError } from 'mongodb'
import { MINUTE } from '@/domain/clinic-time'
import { CACHE, fromCondaForge } from './conda-forge'
import { messageOf } from './lifetime'
import { chooseSeries, KNOWN_SERIES, mongodOnPath, seriesForNewData } from './mongodb-series'
import { hasExited, spawnWatched, step, stop } from './run'

const REPLICA_SET = 'tadbeer'

export async function findMongod(series = seriesForNewData()) {
  const onPath = mongodOnPath()
  if (onPath?.series === series) return onPath.program
  const found = await fromCondaForge('mongod', 'mongodb', series)
  if (found) return found
  step('Using MongoDB’s own download (fetched once)')
  const { MongoBinary } = await import('mongodb-memory-server-core')
  const version = KNOWN_SERIES.find((known) => known.series === series)?.download
  return MongoBinary.getPath({ version, downloadDir: CACHE })
}

/** A stored replica set elects itself. Configuring it again would race with that election. */
async function isPrimary(host: string) {
  const client = new MongoClient(`mongodb://${host}/admin?directConnection=true`, {
    serverSelectionTimeoutMS: 1000,
  })
  try {
    const hello = await client.db().command({ hello: 1 })
    if (!hello.setName) {
      await client
        .db()
        .command({ replSetInitiate: { _id: REPLICA_SET, members: [{ _id: 0, host }] } })
        .catch((error: unknown) => {
          const stored =
            error instanceof MongoServerError && error.codeName === 'AlreadyInitialized'
          if (!stored) throw error
        })
    }
    return hello.isWritablePrimary === true
  } finally {
    await client.close()
  }
}

async function untilPrimary(mongod: ChildProcess, host: string) {
  const giveUpAt = Date.now() + 2 * MINUTE
  let failure: unknown = 'it did not become the primary'
  while (!hasExited(mongod) && Date.now() < giveUpAt) {
    try {
      if (await isPrimary(host)) return
    } catch (error) {
      failure = error
    }
    await sleep(100)
  }
  throw new Error(hasExited(mongod) ? 'it exited' : String(failure))
}

/** A one-node replica set, which transactions need. A stored one restarts only on the port it was made on. */
export async function startMongoDb(dbPath: string, port: number) {
  const { series, warning } = chooseSeries(dbPath)
  if (warning) console.warn(warning)
  const program = await findMongod(series)
  mkdirSync(dbPath, { recursive: true })

  const mongod = spawnWatched(
    program,
    [
      ...[`--replSet=${REPLICA_SET}`, '--bind_ip=127.0.0.1', `--port=${port}`, '--nounixsocket'],
      ...[`--dbpath=${dbPath}`, '--wiredTigerCacheSizeGB=0.5', '--quiet', '--slowOpSampleRate=0'],
      '--setParameter=shutdownTimeoutMillisForSignaledShutdown=100',
      '--setParameter=diagnosticDataCollectionEnabled=false',
    ],
    // Detached from Ctrl-C, because the site needs its database while it stops.
    { stdio: ['ignore', 'pipe', 'inherit'], detached: true },
  )
  const errors: string[] = []
  if (mongod.stdout) {
    createInterface(mongod.stdout).on('line', (line) => {
      if (/"s":"[EF]"/.test(line) && errors.length < 3) errors.push(line)
    })
  }
  await once(mongod, 'spawn')

  const host = `127.0.0.1:${port}`
  await untilPrimary(mongod, host).catch(async (error: unknown) => {
    await stop(mongod)
    throw new Error(
      [`MongoDB did not start: ${messageOf(error)}`, ...errors, warning ?? ''].join('\n'),
    )
  })
  return {
    url: (database: string) => `mongodb://${host}/${database}?replicaSet=${REPLICA_SET}`,
    stop: () => stop(mongod),
  }
}
