import { parse } from 'csv-parse/sync'
import { expect, test } from 'vitest'
import writeExcelFile from 'write-excel-file/node'
import { openClinic } from '../../support/clinic'
import { asCsv, importerAt, outcomes } from '../../support/imports'

const clinic = await openClinic()
const { staff, all } = clinic
const { preview, apply } = await importerAt(clinic.url)
const register = (...lines) => ({ 'register.csv': lines.join('\r\n') })

const ROWS = [
  ['S.No', 'Patient’s Name', 'Mobile No.', 'D.O.B', 'Sex', 'Allergies', 'Address'],
  ['1', 'Test Mother', '98765 43210', '25/03/1980', 'F', 'Latex', 'Frazer Town'],
  ['2', 'ಪರೀಕ್ಷೆ Son', '+91-98765-43210', '03/04/10', 'male', 'Nil', ''],
]
const joined = (separator) => ROWS.map((cells) => cells.join(separator)).join('\r\n')
const day = (value) => ({ value: new Date(value), format: 'dd/mm/yyyy' })
const workbook = await writeExcelFile([
  ['Patient register'],
  [null],
  ROWS[0],
  [1, ROWS[1][1], 9876543210, day('1980-03-25'), ...ROWS[1].slice(4)],
  [2, ROWS[2][1], 919876543210, day('2010-04-03'), ...ROWS[2].slice(4)],
]).toBuffer()

test.each([
  ['plain.csv', joined(',')],
  ['semicolons.csv', `sep=;\nRegister, 2029;;\n\n${joined(';')}\n;;\n`],
  ['unicode.txt', Buffer.from(`\uFEFF${joined('\t')}`, 'utf16le')],
  ['pages.csv', `\uFEFF${[ROWS[0], ROWS[1], ROWS[0], ROWS[2]].join('\n')}`],
  ['book.XLSX', workbook],
])('%s gives a family of two on one phone', async (name, content) => {
  expect(outcomes((await apply({ [name]: content }))[0])).toEqual({ added: 2 })
  const [mother, son] = await all('patients')
  expect(mother).toMatchObject({
    ...{ fullName: 'Test Mother', phone: '+919876543210', birthDate: '1980-03-25', sex: 'woman' },
    ...{ alert: 'Allergies: Latex', otherDetails: 'Address: Frazer Town' },
  })
  expect(son).toMatchObject({
    fullName: ROWS[2][1],
    phone: mother.phone,
    birthDate: '2010-04-03',
    sex: 'man',
  })
  expect(son.alert).toBeUndefined()
  expect((await staff.get('patients?where[searchKeys][like]=mother')).body.docs).toHaveLength(1)
})

test('the same person twice is one patient, with all that both rows say', async () => {
  await clinic.patient({ fullName: 'K. S. Test' }).book()
  const files = register(
    'Name,Phone,Email,Age/Sex,Diagnosis',
    'KS Test,09876543210 / 99001 12233,other@example.com,34/M,Back pain',
    'New Person,9900112233,NA,,',
    'new person.,9900112233,new@example.com,F/8 months,Colic',
  )
  const foreseen = await preview(files)
  expect(outcomes(foreseen[0])).toEqual({ added: 1, joined: 2 })
  expect(await apply(files)).toEqual(foreseen)

  const patients = await all('patients')
  expect(patients).toMatchObject([
    {
      ...{ fullName: 'K. S. Test', email: 'patient@example.com', birthYear: 1996, sex: 'man' },
      otherDetails:
        'Phone in the register: 09876543210 / 99001 12233\nEmail in the register: other@example.com',
    },
    { fullName: 'New Person', email: 'new@example.com', birthYear: 2030, sex: 'woman' },
  ])
  // What may be clinical is in a note, which reception cannot read.
  expect(JSON.stringify(patients)).not.toMatch(/Back pain|Colic/)
  expect((await staff.get('visit-notes?depth=0&sort=id')).body.docs).toMatchObject([
    { patient: String(patients[0]._id), text: 'Diagnosis: Back pain' },
    { patient: String(patients[1]._id), text: 'Diagnosis: Colic' },
  ])
})

test('a register with a row for each visit gives each note its own day', async () => {
  const files = register(
    'Date,Name,Phone,Complaint',
    '15/01/2029,Test One,9876543210,Knee pain',
    '20/02/2029,Test One,9876543210,Knee pain',
  )
  await apply(files)
  await apply(files)
  expect(await all('patients')).toMatchObject([{ createdAt: new Date('2029-01-15T00:00+05:30') }])
  expect(await all('visit-notes')).toMatchObject([
    { date: '2029-01-15', text: 'Complaint: Knee pain' },
    { date: '2029-02-20', text: 'Complaint: Knee pain' },
  ])
})

test('a repeat brings only what is new, after an edit, a corrected phone and a merge', async () => {
  const lines = [
    'Name,Phone,Email,Alert,Complaint',
    'Test One,9876543210,one@example.com,Latex,Pain',
    'Test Won,9876543210,,Iodine,',
  ]
  await apply(register(...lines))
  const [one, double] = await all('patients')
  await staff.post('patients/merge', { keep: one._id, double: double._id })
  const edit = await staff.patch(`patients/${one._id}`, {
    alert: null,
    email: null,
    phone: '9900112233',
  })
  expect(edit.status).toBe(200)
  const before = await all('patients')
  expect(outcomes((await apply(register(...lines)))[0])).toEqual({ known: 2 })
  expect(await all('patients')).toEqual(before)

  await apply(register(...lines, 'Test One,9876543210,,Warfarin,'))
  expect(await all('patients')).toMatchObject([{ alert: 'Alert: Warfarin', email: null }])
  expect(await all('visit-notes')).toHaveLength(1)
})

test.each([
  ['day-first', '1985-04-03'],
  ['month-first', '1985-03-04'],
])('an ambiguous date gets a question, and the answer %s settles it', async (dates, birthDate) => {
  const files = register(
    'Name,Phone,DOB',
    'Test One,9876543210,03/04/1985',
    'Test Two,9876543210,5th Sept 1990',
  )
  const [asked] = await apply(files)
  expect(asked.ambiguousDate).toBe('03/04/1985')
  expect(outcomes(asked)).toEqual({ added: 1, refused: 1 })
  await apply(files, { dates })
  expect(await all('patients')).toMatchObject([{ birthDate: '1990-09-05' }, { birthDate }])
})

test.each([
  ['Phone', '9876543210 9900112233', { phone: '+919876543210' }],
  ['Phone', '9876543210/9900112233', { phone: '+919876543210' }],
  ['Phone', '98765 43210 (son)', { otherDetails: 'Phone in the register: 98765 43210 (son)' }],
  ['Phone', '98765432101', 'No such phone number'],
  ['Age', '10 days', { birthYear: 2030 }],
  ['Age', '6m', 'Write months in full'],
  ['DOB', '29305', 'format its column as a date'],
  ['Email', 'no mail', { fullName: 'Test One' }],
])('%s written as %s', async (heading, cell, wanted) => {
  const row = { Name: 'Test One', Phone: '9876543210', Sex: 'F', [heading]: cell }
  const [{ reasons }] = await apply({ 'register.csv': asCsv([row]) })
  expect([...reasons, ...(await all('patients'))]).toMatchObject([
    typeof wanted === 'string' ? { text: expect.stringContaining(wanted) } : wanted,
  ])
})

test('a sheet of notes is passed over, and dates that Excel seems to have swapped get a warning', async () => {
  const dates = ['25/03/1980', ...[1, 2, 3, 4, 5].map((each) => day(`1980-03-0${each}`))]
  const patients = dates.map((date, index) => [`Test N${index}`, 9876543210, date])
  const book = await writeExcelFile([
    { sheet: 'Notes', data: [['Kept by the desk'], ['Since 2019']] },
    { sheet: 'Patients', data: [['Name', 'Phone', 'DOB'], ...patients] },
  ]).toBuffer()
  expect(await preview({ 'book.xlsx': book })).toMatchObject([
    { counts: { added: 6 }, notes: [{ text: expect.stringContaining('swapped day and month') }] },
    { name: 'book.xlsx, Notes', kind: null, problem: null },
  ])
})

test('empty rows do not count towards the limit', async () => {
  const [report] = await preview(
    register('Name,Phone', 'Test One,9876543210', ',\n'.repeat(250_000)),
  )
  expect(outcomes(report)).toEqual({ added: 1 })
})

test('the owner says which column is which', async () => {
  const files = register('Who,Ring on,Phone', 'Test One,9876543210,9900112233')
  expect((await apply(files))[0].problem).toBe('Say which column has the name.')
  await expect(apply(files, { columns: { Whom: 'name' } })).rejects.toThrow('No column is headed')
  await apply(files, { columns: { who: 'name', 'Ring on': 'phone' } })
  expect(await all('patients')).toMatchObject([
    { fullName: 'Test One', phone: '+919876543210', otherDetails: 'Phone: 9900112233' },
  ])
})

test('refused rows come back with reasons, safe in a spreadsheet, and import once mended', async () => {
  const [report] = await apply(
    register(
      'Name,Phone,DOB,Address',
      'Test One,+91 98765 43210,31/02/1980,=1+1',
      'Test Two,9.19877E+11,,',
      'Test Three,9876543210,1980-01-01,',
      'Test Three,9876543210,2005-01-01,',
    ),
  )
  const { name, csv } = report.refusedFile
  expect(parse(csv, { bom: true })).toEqual([
    ['Why refused', 'Row in the original', 'Name', 'Phone', 'DOB', 'Address'],
    [
      expect.stringContaining('as a date'),
      '2',
      'Test One',
      "'+91 98765 43210",
      '31/02/1980',
      "'=1+1",
    ],
    [expect.stringContaining('rounded'), '3', 'Test Two', '9.19877E+11', '', ''],
    [
      expect.stringContaining('Row 4 has this name'),
      '5',
      'Test Three',
      '9876543210',
      '2005-01-01',
      '',
    ],
  ])
  const mended = csv
    .replace('31/02', '28/02')
    .replace('"9.19877E+11"', '9900112233')
    .replace('Three', 'Junior')
  expect(outcomes((await apply({ [name]: mended }))[0])).toEqual({ added: 3 })
  expect(await all('patients', { fullName: 'Test One' })).toMatchObject([
    { otherDetails: 'Address: =1+1' },
  ])
  expect(await all('visit-notes')).toEqual([])
})

test.each([
  ['old.xls', 'x', 'Only CSV, JSON'],
  ['broken.xlsx', 'x', 'cannot be read as an Excel file'],
  ['empty.csv', '', 'It is empty.'],
  ['cut.json', '[{"id":', 'not valid JSON'],
  ['open.csv', 'Name,Phone\n"Test One,9876543210\n', 'Row 2 has a quotation mark'],
  ['ansi.csv', Buffer.from('Name,Phone\nTést One,9876543210', 'latin1'), 'CSV UTF-8'],
])('%s is refused with its cause', async (name, content, cause) => {
  const [{ problem, reasons }] = await apply({ [name]: content })
  expect(problem ?? reasons[0].text).toContain(cause)
  expect(await all('patients')).toEqual([])
})
