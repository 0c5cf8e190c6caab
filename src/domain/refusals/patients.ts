import { define } from './define'

export const patients = {
  unknownPatient: define(
    'unknown-patient',
    'BAD_REQUEST',
    'That patient’s record no longer exists. It may have been merged into another.',
  ),
  alertNotSeen: define(
    'alert-not-seen',
    'CONFLICT',
    (alert: string) => `This patient has an alert. Confirm that you have read it. “${alert}”`,
    'alertSeen',
  ),
  mergeWithSelf: define('merge-with-self', 'BAD_REQUEST', 'Choose two different records.'),
  patientChangedMeanwhile: define(
    'patient-changed-meanwhile',
    'CONFLICT',
    'This patient’s record was changed after you opened it, so nothing was saved. Reload it to see the change.',
  ),
  patientExists: define(
    'patient-exists',
    'CONFLICT',
    (name: string, number: number) =>
      `${name} (No. ${number}) is already on record under that name and phone. Open that record, or merge the two.`,
  ),
  patientHasRecords: define(
    'patient-has-records',
    'CONFLICT',
    'This patient has visits, bills or notes, and cannot be deleted. Merge a double, or use a privacy request.',
  ),
}
