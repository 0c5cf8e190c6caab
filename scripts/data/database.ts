import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { MongoClient, type Db } from 'mongodb'
import { findProgram } from '@scripts/local/conda-forge'
import { run } from '@scripts/local/run'
import { need, type Site } from '@scripts/local/site-settings'

export async function withDatabase<Result>(site: Site, work: (db: Db) => Promise<Result>) {
  const client = await MongoClient.connect(need(site, 'DATABASE_URL'), {
    serverSelectionTimeoutMS: 10_000,
  })
  return work(client.db()).finally(() => client.close())
}

export const findMongorestore = () => findProgram('mongorestore', 'mongo-tools', '100')

export async function mongorestore(site: Site, db: Db, args: string[]) {
  const program = await findMongorestore()
  if (!program)
    throw new Error('mongorestore was not found. Install MongoDB’s Database Tools, or micromamba.')

  // A database in the address would also filter what is restored, so it stays only as the place to sign in.
  const uri = need(site, 'DATABASE_URL').replace(/(:\/\/[^/]+\/)[^?]*/, '$1')
  const source = db.client.options.credentials?.source
  const signIn = source ? [`--authenticationDatabase=${source}`] : []

  // In a file, since every user of the machine can read a command's arguments.
  const folder = await mkdtemp(path.join(tmpdir(), 'tadbeer-'))
  const config = path.join(folder, 'config.yaml')
  try {
    await writeFile(config, JSON.stringify({ uri }))
    await run(program, [`--config=${config}`, ...signIn, ...args], { quiet: true })
  } finally {
    await rm(folder, { recursive: true })
  }
}
