import { headers } from 'next/headers'
import { connection } from 'next/server'
import { getPayload } from 'payload'
import { cache } from 'react'
import config from '@payload-config'
import { readCatalogue, readServiceLinks } from '@/server/catalogue/read-catalogue'
import { readServices } from '@/server/catalogue/read-services'
import { readClinic } from '@/server/clinic/read-clinic'
import { isAnswering } from '@/server/db/watch-database'
import { depsFor } from '@/server/deps'

/** For start-up and the API's routes, which handle an outage themselves. */
export const getDeps = async () => depsFor(await getPayload({ config }))

/** For a page. In an outage it throws, so that the error page shows where a read would hang. */
export const loadDeps = cache(async () => {
  const deps = await getDeps()
  if (!(await isAnswering(deps.db))) throw new Error('MongoDB is not answering')
  return deps
})

/** The same guard for Payload's own pages. It waits for a request, since the build has no database. */
export async function requireDatabase() {
  await connection()
  await loadDeps()
}

/** One lookup for a request's layout, page and metadata. */
export const loadClinic = cache(async () => readClinic(await loadDeps()))

export const loadServices = cache(async () => readServices((await loadDeps()).db))

export const loadCatalogue = cache(async () => readCatalogue(await loadDeps(), await loadClinic()))

export const loadServiceLinks = async () => readServiceLinks((await loadDeps()).db)

/** The member of staff who is signed in, if any. A page that asks is never cached. */
export async function loadStaff() {
  const { payload } = await loadDeps()
  return (await payload.auth({ headers: await headers() })).user
}
