import { getPayload } from 'payload'
import { migrations } from '@migrations'
import config from '@payload-config'
import { TRIAL_FLAG } from '@/server/db/flags'
import { depsFor } from '@/server/deps'
import { prepareDatabase } from '@/server/startup/prepare-database'
import { sampleMark } from './add-missing-samples'
import { addFrontDeskSamples } from './front-desk-samples'
import { addPostSamples } from './post-samples'

const SAMPLES = { posts: addPostSamples, 'front-desk': addFrontDeskSamples }

const deps = depsFor(await getPayload({ config }))
// A first start would list every migration.
deps.payload.logger.level = 'warn'
const mark = (_id: string) =>
  deps.db.flags.updateOne({ _id }, { $set: { at: deps.now() } }, { upsert: true })

await prepareDatabase(deps, migrations)
await mark(TRIAL_FLAG)
for (const [kind, add] of Object.entries(SAMPLES)) {
  if (!process.argv.includes(kind)) continue
  await mark(sampleMark(kind))
  await add(deps)
}
process.exit(0)
