// Payload names, measures and lists these files, but stores none: its storage would not encrypt them.
import { randomUUID } from 'node:crypto'
import type {
  CollectionAfterChangeHook,
  CollectionAfterErrorHook,
  CollectionBeforeChangeHook,
  CollectionBeforeDeleteHook,
  CollectionBeforeOperationHook,
  CollectionConfig,
  PayloadRequest,
} from 'payload'
import { clinicClock } from '@/domain/clinic-time'
import { refusals } from '@/domain/refusals'
import { cleanLine } from '@/domain/typed-text'
import type { PatientFile } from '@/payload-types'
import { sessionOf } from '@/server/db/session-of'
import { depsFor } from '@/server/deps'
import { logFailure } from '@/server/logging'
import { cleanPicture } from '@/server/media/clean-picture'
import { logOpening } from '@/server/notes/log-opening'
import {
  decryptFile,
  encryptFile,
  newFileKey,
  openPrivateStore,
} from '@/server/notes/private-files'
import { clinicians } from '@collections/access'
import { refuse, showRefusal } from '@collections/errors'
import { readUpload } from '@collections/media/read-upload'
import { auditChange, auditDeletion } from '@collections/staff/audit-hooks'
import { requirePatient, toObjectId } from './record-fields'

type Upload = NonNullable<PayloadRequest['file']>

/** A PDF as it is; a photo upright and without its metadata, and so without its GPS position. */
async function cleanUpload(upload: Upload) {
  if (upload.data.toString('latin1', 0, 5) === '%PDF-')
    return { data: upload.data, mimetype: 'application/pdf', extension: 'pdf' }
  if (!upload.mimetype.startsWith('image/')) showRefusal(refusals.notPhotoOrPdf())
  await readUpload(upload, {})
  const data = await cleanPicture(upload.data)
    .flatten({ background: 'white' })
    .jpeg({ quality: 88 })
    .toBuffer()
    .catch(() => showRefusal(refusals.notPhotoOrPdf()))
  return { data, mimetype: 'image/jpeg', extension: 'jpg' }
}

/** The file's own name often has the patient's in it, so it becomes the title and not the address. */
const prepareFile: CollectionBeforeOperationHook = async (hook) => {
  const { args, operation, overrideAccess, req } = hook
  // Payload checks access only after this hook.
  if (operation !== 'create' || (!overrideAccess && !clinicians({ req }))) return
  // Given an address and no file, Payload would fetch the address.
  if (!req.file) showRefusal(refusals.notPhotoOrPdf())
  delete req.query.uploadEdits
  const { data, mimetype, extension } = await cleanUpload(req.file)
  const title = cleanLine(req.file.name.replace(/\.\w+$/, ''))
  Object.assign(args, { data: { title, ...args.data }, overwriteExistingFiles: true })
  req.file = { name: `${randomUUID()}.${extension}`, data, mimetype, size: data.length }
}

const startFile: CollectionBeforeChangeHook<PatientFile> = async ({ data, operation, req }) => {
  if (operation !== 'create') return data
  await requirePatient(req, data.patient)
  return { ...data, date: clinicClock(depsFor(req.payload).now()).date, key: newFileKey() }
}

const findFile = async (req: PayloadRequest, id: unknown) => {
  const _id = toObjectId(id)
  const session = await sessionOf(req)
  return _id && depsFor(req.payload).db.patientFiles.findOne({ _id }, { session })
}

/** Once the transaction ends, the file goes unless its record stands. */
async function removeAfterwardsIfUnused(req: PayloadRequest, filename: string) {
  async function remove() {
    if (!(await depsFor(req.payload).db.patientFiles.findOne({ filename })))
      await (await openPrivateStore(process.env)).remove(filename)
  }
  const session = await sessionOf(req)
  session.once('ended', () => {
    remove().catch((error: unknown) => logFailure(req, 'A private file was not removed', error))
  })
}

/** Before the commit, so that a record never stands without its file. */
const storeFile: CollectionAfterChangeHook<PatientFile> = async ({ doc, req }) => {
  const stored = await findFile(req, doc.id)
  if (!stored || !req.file) return
  await removeAfterwardsIfUnused(req, stored.filename)
  const store = await openPrivateStore(process.env)
  await store.write(stored.filename, encryptFile(stored.key, req.file.data))
}

const removeOnlySameDay: CollectionBeforeDeleteHook = async ({ id, req }) => {
  const stored = await findFile(req, id)
  if (!stored) return
  if (stored.date !== clinicClock(depsFor(req.payload).now()).date)
    showRefusal(refusals.fileIsRecord())
  await removeAfterwardsIfUnused(req, stored.filename)
}

/** A full disk or bucket would read "Something went wrong". `explainError` words a refusal after this. */
const explainFailedUpload: CollectionAfterErrorHook = ({ req }) =>
  req.file ? { response: { errors: [{ message: refusals.fileNotStored().message }] } } : {}

export const fileHooks: CollectionConfig['hooks'] = {
  beforeOperation: [prepareFile],
  beforeChange: [startFile],
  afterChange: [auditChange, storeFile],
  beforeDelete: [removeOnlySameDay],
  afterDelete: [auditDeletion],
  afterError: [explainFailedUpload],
}

/** Payload has checked the collection's `read` rule by now. */
export async function serveFile(req: PayloadRequest, { params }: { params: { filename: string } }) {
  const deps = depsFor(req.payload)
  const file = await deps.db.patientFiles.findOne({ filename: params.filename })
  if (!file || !req.user) throw refuse('NOT_FOUND', req.t('general:notFound'))
  const stored = await (await openPrivateStore(process.env)).read(file.filename)
  await logOpening(deps, req.user.id, {
    action: 'opened',
    subject: 'patient-files',
    documentId: file._id.toHexString(),
  })
  return new Response(decryptFile(file.key, stored), {
    headers: { 'Content-Type': file.mimeType, 'Cache-Control': 'private, no-store' },
  })
}
