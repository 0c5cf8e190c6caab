import { getPayload } from 'payload'
import { cache } from 'react'
import config from '@payload-config'
import { readClinic } from '@/server/clinic/read-clinic'
import { watchDatabase } from '@/server/db/watch-database'
import { depsFor } from '@/server/deps'

export const loadDeps = async () => depsFor(await getPayload({ config }))

/** One lookup for a request's layout, page and metadata. In an outage it fails, and the error page shows. */
export const loadClinic = cache(async () => {
  const deps = await loadDeps()
  return watchDatabase(
    deps.db,
    () => readClinic(deps),
    () => {
      throw new Error('MongoDB is not answering')
    },
  )
})
