import * as z from 'zod/mini'
import { suggestPatients } from '@/server/patients/find-patients'
import { matchPatient, toKnownPatients } from '@/server/patients/known-patients'
import { mergePatients } from '@/server/patients/merge-patients'
import { setConsent } from '@/server/patients/whatsapp-consent'
import { deskStaff } from '@collections/access'
import { deskEndpoint, idField } from '@collections/desk-endpoints'

const typedText = z.string().check(z.maxLength(300))

export const patientEndpoints = [
  // By POST, so that what is typed is in no address, and so in no proxy's log.
  deskEndpoint(
    'post',
    '/suggest',
    z.object({ typed: typedText }),
    async (deps, _actor, { typed }) => ({
      patients: await toKnownPatients(deps, await suggestPatients(deps, typed)),
    }),
    deskStaff,
  ),
  deskEndpoint(
    'post',
    '/match',
    z.partial(
      z.object({
        patient: idField('patient'),
        fullName: typedText,
        phone: typedText,
        email: typedText,
      }),
    ),
    (deps, _actor, typed) => matchPatient(deps, typed),
    deskStaff,
  ),
  deskEndpoint(
    'post',
    '/merge',
    z.object({ keep: idField('patient'), double: idField('double') }),
    mergePatients,
    deskStaff,
  ),
  deskEndpoint(
    'post',
    '/whatsapp',
    z.object({ id: idField('patient'), agreed: z.boolean() }),
    setConsent,
    deskStaff,
  ),
]
