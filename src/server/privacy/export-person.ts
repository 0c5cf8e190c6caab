import type { ObjectId } from 'mongodb'
import type { PrivacySubject } from '@/domain/patients/privacy-match'
import { isClinician, isSuperAdmin, type Account } from '@/domain/staff/roles'
import { recordAudit, type Actor } from '@/server/audit/record-audit'
import type { Deps } from '@/server/deps'
import { logFailure } from '@/server/logging'
import { decryptFile, openPrivateStore } from '@/server/notes/private-files'
import { findPerson, type FoundPerson } from './find-person'
import { idsOf } from './patient-records'
import { countRows } from './plan-erasure'

const SECRETS = ['token', 'sessionId', 'sessionToken', 'paymentSignature', 'mail', 'key']
const LOOKUPS = ['searchKeys', 'identities', 'importedFacts', 'nameKey']
/** These can hold a relative's details or id. */
const NOT_THEIRS = ['otherTabs', 'distinctFrom']
const LEFT_OUT = [...SECRETS, ...LOOKUPS, ...NOT_THEIRS]

/** What this account may not see, and so cannot export. */
export const withheldFrom = (account: Account, { linked }: FoundPerson) =>
  isClinician(account) ? [] : countRows(linked.filter(({ erasure }) => erasure === 'clinical'))

/** Each with its contents, which are null if the storage does not give them. */
async function readFiles(deps: Deps, patients: ObjectId[]) {
  const files = []
  for await (const file of deps.db.patientFiles.find({ patient: { $in: patients } })) {
    try {
      const stored = await (await openPrivateStore(process.env)).read(file.filename)
      files.push({ ...file, base64: decryptFile(file.key, stored).toString('base64') })
    } catch (error) {
      logFailure(deps, `The private file ${file.filename} could not be exported`, error)
      files.push({ ...file, base64: null })
    }
  }
  return files
}

function readAuditEntries({ db }: Deps, { records, linked }: FoundPerson) {
  const rows = [...Object.values(records), ...linked.map(({ rows }) => rows)].flat()
  const ids = rows.flatMap((row) => ('_id' in row ? String(row._id) : []))
  return db.auditLog
    .find({ documentId: { $in: ids } })
    .sort({ createdAt: 1 })
    .toArray()
}

/** A person's data as JSON. It holds only what the account could open in the admin, and says what it lacks. */
export async function exportPerson(
  deps: Deps,
  actor: Actor,
  account: Account,
  subject: PrivacySubject,
) {
  const found = await findPerson(deps, subject)
  const { records, linked, isEmpty } = found
  const withClinical = isClinician(account)
  const readable = linked.filter(({ erasure }) => withClinical || erasure !== 'clinical')
  const data = {
    ...records,
    ...Object.fromEntries(readable.map(({ name, rows }) => [name, rows])),
    ...(withClinical && { files: await readFiles(deps, idsOf(records.patients)) }),
    ...(isSuperAdmin(account) && { auditLog: await readAuditEntries(deps, found) }),
    withheld: withheldFrom(account, found),
  }

  if (!isEmpty)
    await recordAudit(deps, undefined, {
      ...{ actor, action: 'exported a person', subject: 'privacy' },
      detail: idsOf(records.appointments).join(' '),
    })
  for (const { _id } of records.patients)
    await recordAudit(deps, undefined, {
      ...{ actor, action: withClinical ? 'exported, with clinical records' : 'exported' },
      ...{ subject: 'patients', documentId: _id.toHexString() },
    })
  return JSON.stringify(
    data,
    (key, value: unknown) => (LEFT_OUT.includes(key) ? undefined : value),
    2,
  )
}
