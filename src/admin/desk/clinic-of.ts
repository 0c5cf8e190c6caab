import type { Payload } from 'payload'
import { cache } from 'react'
import { readClinic } from '@/server/clinic/read-clinic'
import { depsFor } from '@/server/deps'

/** One lookup for all the rows of a list. */
export const clinicOf = cache((payload: Payload) => readClinic(depsFor(payload)))
