import * as z from 'zod/mini'
import { clinicClock } from '@/domain/clinic-time'
import { ageOn } from '@/domain/patients/age'
import { suggestPatients } from '@/server/patients/find-patients'
import { mergePatients } from '@/server/patients/merge-patients'
import { deskStaff } from '@collections/access'
import { deskEndpoint, idField } from '@collections/desk-endpoints'

export const patientEndpoints = [
  // By POST, so that what is typed is in no address, and so in no proxy's log.
  deskEndpoint(
    'post',
    '/suggest',
    z.object({ typed: z.string().check(z.maxLength(200)) }),
    async (deps, _actor, { typed }) => ({
      patients: (await suggestPatients(deps, typed)).map((patient) => ({
        id: patient._id.toHexString(),
        number: patient.number,
        fullName: patient.fullName,
        phone: patient.phone,
        email: patient.email || null,
        alert: patient.alert || null,
        sex: patient.sex ?? null,
        age: ageOn(clinicClock(deps.now()).date, patient),
      })),
    }),
    deskStaff,
  ),
  deskEndpoint(
    'post',
    '/merge',
    z.object({ keep: idField('patient'), double: idField('double') }),
    mergePatients,
    deskStaff,
  ),
]
