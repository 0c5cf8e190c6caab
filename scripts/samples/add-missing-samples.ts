import { MongoClient } from 'mongodb'
import { run, step } from '@scripts/local/run'
import type { Environment } from '@/server/settings'

export const sampleMark = (kind: string) => `samples:${kind}`

/** Each kind is added once, so samples that staff delete stay deleted. Payload loads in a process of its own, and only if needed. */
export async function addMissingSamples(
  env: Environment,
  databaseUrl: string,
  localPayments: boolean,
) {
  const client = await MongoClient.connect(databaseUrl)
  const flags = await client.db().collection<{ _id: string }>('marks').distinct('_id')
  await client.close()

  const missing = ['posts', ...(localPayments ? ['front-desk'] : [])].filter(
    (kind) => !flags.includes(sampleMark(kind)),
  )
  if (missing.length === 0) return
  step('Adding samples')
  // Without the condition Lexical awaits imports of its own, and under tsx Node 20 sometimes never finishes them.
  const node = ['--conditions=production', '--import', 'tsx']
  await run(process.execPath, [...node, 'scripts/samples/add-samples.ts', ...missing], {
    env: { ...env, NODE_ENV: 'production' },
  })
}
