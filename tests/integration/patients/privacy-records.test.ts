import { expect, test } from 'vitest'
import { DAY } from '@/domain/clinic-time'
import { openPrivateStore } from '@/server/notes/private-files'
import { patientReferences } from '@/server/patients/patient-references'
import { PATIENT_RECORDS } from '@/server/privacy/patient-records'
import { applyRetention } from '@/server/sweep/apply-retention'
import { billsOf, freeLine } from '../../support/bills'
import { signIn } from '../../support/clients'
import { openClinic, SLOT } from '../../support/clinic'
import { answerForm, WET_CUPPING } from '../../support/health-form'
import { fileUpload } from '../../support/picture'
import { REPORT } from '../../support/private-files'

const clinic = await openClinic()
const { staff, deps, all, url } = clinic

const credentials = { email: 'admin@example.com', password: 'a-long-password' }
await staff.post('users', { ...credentials, name: 'The Admin', role: 'admin' })
const admin = await signIn(url, credentials)

const ask = (action, { patient }, as = admin) =>
  as.post(`appointments/${action}-person`, { patient })
const storedFiles = async () => (await openPrivateStore(process.env)).list()

async function everything() {
  const collections = await deps.db.mongo.collections()
  return JSON.stringify(await Promise.all(collections.map((each) => each.find().toArray())))
}

/** A visit with one of every kind of record, each of which has the first name in it. */
async function treat(name, details = {}) {
  const fullName = `${name} Quraishi`
  await clinic.patient({ fullName, ...details }).close()
  const visit = await clinic
    .patient({ fullName, service: WET_CUPPING, notes: `${name} typed`, ...details })
    .book()
  const [patient, appointment] = [String(visit.patient), String(visit._id)]
  await staff.patch(`patients/${patient}`, { alert: `${name} faints` })
  await staff.post('screenings/link', { appointment })
  await answerForm(url, visit.token)
  const note = (
    await staff.post('visit-notes', { patient, appointment, text: `${name} earlier finding` })
  ).body.doc
  await staff.patch(`visit-notes/${note.id}`, { text: `${name} later finding` })
  const file = (
    await staff.post('patient-files', fileUpload(REPORT, `${name} scan.pdf`, { patient }))
  ).body.doc
  return { patient, appointment, note, file }
}

async function treatFamily() {
  const family = [await treat('Zoya'), await treat('Imran', { time: '15:00' })]
  clinic.wait(7 * DAY)
  return family
}

test('every collection that points to a patient says what a privacy request does with it', () => {
  const covered = PATIENT_RECORDS.map(({ collection, path = 'patient' }) => `${collection} ${path}`)
  const pointing = patientReferences(deps).map(({ rows, path }) => `${rows.collectionName} ${path}`)
  expect(pointing.filter((each) => !covered.includes(each))).toEqual(['appointments patient'])
})

test('the owner’s export has all of one patient, and nothing of a relative on the same phone and address', async () => {
  const [zoya] = await treatFamily()
  const { body } = await ask('export', zoya, staff)
  expect(body).toMatchObject({
    patients: [{ alert: 'Zoya faints' }],
    appointments: [{ notes: 'Zoya typed' }],
    abandonedPayments: [{}],
    checkouts: [{}],
    screenings: [{ patientName: 'Zoya Quraishi' }],
    visitNotes: [{ text: 'Zoya later finding' }],
    files: [{ title: 'Zoya scan', base64: REPORT.toString('base64') }],
    withheld: [],
  })
  expect(body.auditLog.map(({ action }) => action)).toContain('answered the health form')
  const text = JSON.stringify(body)
  expect(text).toContain('Zoya earlier finding')
  expect(text).not.toMatch(/Imran|"key"|"token"/i)
  expect(await all('audit-log', { action: 'exported, with clinical records' })).toMatchObject([
    { documentId: zoya.patient },
  ])
})

test('an admin sees no clinical content, by patient or by phone, and is told what is missing', async () => {
  const [zoya] = await treatFamily()
  const withheld = ['1 health form', '1 visit note', '1 private file']
  const [preview, exported] = [await ask('find', zoya), await ask('export', zoya)]
  expect(preview.body).toMatchObject({ withheld, others: [{ name: 'Imran Quraishi' }] })
  expect(exported.body).toMatchObject({ withheld, appointments: [{}] })
  const byPhone = await admin.post('appointments/export-person', { contact: '9876543210' })
  expect(byPhone.body.patients).toHaveLength(2)
  expect(JSON.stringify([preview, exported, byPhone, await ask('anonymise', zoya)])).not.toMatch(
    /finding|scan|"answers"|"consent"|auditLog/,
  )
})

test('erasure does what it said, keeps the clinical records for the period, and the sweep then ends it', async () => {
  const [zoya, imran] = await treatFamily()
  const ofImran = async () => ({ ...(await ask('export', imran, staff)).body, auditLog: null })
  const before = await ofImran()

  const { erasure } = (await ask('find', zoya)).body
  expect(erasure.kept[0]).toMatchObject({
    what: expect.stringMatching(/^1 health form, 1 visit note, 1 private file, under their name/),
    why: expect.stringMatching(/36 months.*deleted on (January 10,|10 January) 2033/),
  })
  expect((await ask('anonymise', zoya)).body).toEqual(erasure)
  expect((await staff.get(`patients/${zoya.patient}`)).body).toMatchObject({
    fullName: 'Zoya Quraishi',
    phone: '',
  })
  expect(await everything()).not.toContain('Zoya typed')
  expect(await all('form-links')).toHaveLength(1)
  expect((await ask('anonymise', zoya)).status).toBe(409)

  clinic.setClock('2033-01-09T23:00+05:30')
  await deps.payload.updateGlobal({
    slug: 'clinic',
    data: { retentionMonths: { abandonedPayments: 120 } },
  })
  await applyRetention(deps)
  expect(await all('visit-notes')).toHaveLength(2)
  expect(await storedFiles()).toContain(zoya.file.filename)

  clinic.wait(DAY / 12)
  await applyRetention(deps)
  expect(await everything()).not.toMatch(/zoya/i)
  expect(await storedFiles()).not.toContain(zoya.file.filename)
  expect(await all('patients')).toHaveLength(1)
  expect(await ofImran()).toEqual(before)
})

test('records that are older than the owner’s period go at once, and an admin cannot shorten it', async () => {
  const zoya = await treat('Zoya')
  const months = { retentionMonths: { clinicalRecords: 1 } }
  clinic.wait(40 * DAY)
  expect((await admin.post('globals/clinic', months)).status).toBe(200)
  expect((await ask('find', zoya)).body.erasure.removed).not.toContain('1 visit note')

  await staff.post('globals/clinic', months)
  expect((await ask('anonymise', zoya)).body.removed).toContain('1 visit note')
  expect(await everything()).not.toMatch(/zoya|9876543210|patient@example/i)
  expect(await storedFiles()).not.toContain(zoya.file.filename)
})

test('an erased record takes nothing more, and she starts a new one if she comes back', async () => {
  const [zoya, imran] = await treatFamily()
  await ask('anonymise', zoya)
  const { patient } = zoya
  const visit = { ...SLOT, date: '2030-01-16', service: 'Unani Consultation' }
  const person = { fullName: 'Zoya Quraishi', phone: '9876543210' }
  const answers = [
    await staff.patch(`patients/${patient}`, person),
    await staff.post('appointments', { ...visit, ...person, patient }),
    await staff.post('visit-notes', { patient, text: 'More' }),
    await staff.patch(`visit-notes/${zoya.note.id}`, { text: 'More' }),
    await staff.post('bills', { patient, lines: [freeLine(500)] }),
    await staff.post('patients/merge', { keep: imran.patient, double: patient }),
  ]
  expect(answers.map(({ status }) => status)).toEqual([403, 409, 409, 403, 409, 409])
  expect((await staff.post('patients/suggest', { typed: 'Zoya' })).body.patients).toEqual([])
  expect(String((await clinic.patient({ ...visit, ...person }).book()).patient)).not.toBe(patient)
})

test('a request covers a merged double, and not a namesake at the same address', async () => {
  const book = (fullName, phone, time) => clinic.patient({ fullName, phone, time }).book()
  const kept = await book('Zoya Quraishi', '9876543210', '11:00')
  const double = await book('Joya Kureshi', '9123456780', '12:00')
  const namesake = { fullName: 'Zoya Quraishi', phone: '9000012345' }
  await book(namesake.fullName, namesake.phone, '15:00')
  await clinic.patient(namesake).close()
  await clinic.patient({ fullName: 'Joya Kureshi', phone: '9123456780' }).close()
  await staff.post('patients/merge', { keep: kept.patient, double: double.patient })
  clinic.wait(7 * DAY)

  expect(JSON.stringify(await ask('export', kept))).not.toContain(namesake.phone)
  await ask('anonymise', kept)
  expect(await everything()).not.toMatch(/joya|9876543210|9123456780/i)
  for (const name of ['patients', 'appointments', 'abandoned-payments'])
    expect(await all(name, { fullName: namesake.fullName })).toHaveLength(1)
})

test('a note that was never written in keeps no name, but one that was emptied does', async () => {
  const { addPatient } = billsOf(clinic)
  const [zoya, imran] = [await addPatient('Zoya Quraishi'), await addPatient('Imran Quraishi')]
  for (const { id } of [zoya, imran]) await staff.post('visit-notes/open', { patient: id })
  const { doc } = (await staff.post('visit-notes', { patient: imran.id, text: 'A finding' })).body
  await staff.patch(`visit-notes/${doc.id}`, { text: '' })

  expect((await ask('anonymise', { patient: zoya.id })).body.removed).toContain(
    '1 empty visit note',
  )
  expect(await everything()).not.toMatch(/zoya/i)
  const { kept } = (await ask('anonymise', { patient: imran.id })).body
  expect(kept[0].what).toMatch(/^1 visit note, under their name/)
  expect([(await all('visit-notes')).length, (await all('_visit-notes_versions')).length]).toEqual([
    1, 2,
  ])
})

test('a patient with no visit is found by phone too', async () => {
  await staff.post('patients', { fullName: 'Zoya Quraishi', phone: '9876543210' })
  expect(
    (await admin.post('appointments/anonymise-person', { contact: '9876543210' })).status,
  ).toBe(200)
  expect(await all('patients')).toEqual([])
})

test('a bill and its payment are exported and kept, and are all that still has the name', async () => {
  const { addPatient, issue, pay, read } = billsOf(clinic)
  const { id: patient } = await addPatient('Zoya Quraishi')
  const bill = await issue({ patient, lines: [freeLine(500)] })
  const preview = async () => JSON.stringify((await ask('find', { patient })).body.erasure)
  expect(await preview()).toContain('unsettled balance of 1 bill')
  await pay(bill, 500)
  expect(await preview()).not.toContain('unsettled')
  await staff.post('bills/mail', { id: bill.id, to: 'zoya@example.com' })
  const before = await read(bill)
  expect((await ask('export', { patient })).body).toMatchObject({
    bills: [{ number: bill.number }],
    deskPayments: [{ amountPaise: 50000 }],
    mailSent: [{ to: 'zoya@example.com' }],
  })

  expect((await ask('anonymise', { patient })).body.kept[0]).toMatchObject({ what: '1 bill' })
  expect(await read(bill)).toEqual(before)
  await deps.db.bills.deleteMany({})
  expect(await everything()).not.toMatch(/zoya|9876500001/i)
})

test('erasure removes a bill’s link, its mail to any address, and why it was voided', async () => {
  const { addPatient, issue, voidBill } = billsOf(clinic)
  const { id: patient } = await addPatient('Zoya Quraishi')
  const bill = await issue({ patient, lines: [freeLine(500)] })
  await staff.post('bills/mail', { id: bill.id, to: 'her.employer@example.com' })
  await clinic.sendMail()
  await voidBill(bill, 'She fainted')
  const [{ token }] = await all('bills')
  const traces = ['her.employer', 'fainted', token]
  const found = async () => {
    const text = await everything()
    return traces.filter((trace) => text.includes(trace))
  }
  expect(await found()).toEqual(traces)
  await ask('anonymise', { patient })
  expect(await found()).toEqual([])
})
