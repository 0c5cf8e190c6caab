import { getPayload } from 'payload'
import { cache } from 'react'
import config from '@payload-config'
import { readClinic } from '@/server/clinic/read-clinic'
import { depsFor } from '@/server/deps'

export const loadDeps = async () => depsFor(await getPayload({ config }))

/** One lookup for a request's layout, page and metadata. */
export const loadClinic = cache(async () => readClinic(await loadDeps()))
