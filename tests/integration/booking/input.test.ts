import { expect, test } from 'vitest'
import { refusal } from '../../support/clients'
import { openClinic } from '../../support/clinic'

const clinic = await openClinic()

const same = (field, clean, variants) => variants.map((typed) => [field, typed, clean])

test.each([
  ...same('phone', '+919876543210', [
    '9876543210',
    ' 98765 43210 ',
    '098765-43210',
    '+91 (98765) 43210',
    '(+91) 98765.43210',
    '+91 098765 43210',
    '919876543210',
    '0091 9876543210',
    '\u202a+91\u00a098765\u201143210\u202c',
    'tel:+91-98765-43210',
    '۹۸۷۶۵۴۳۲۱۰',
    '೯೮೭೬೫೪೩೨೧೦',
  ]),
  ['phone', '080 2345 6789', '+918023456789'],
  ['phone', '+971 50 123 4567', '+971501234567'],
  ['phone', '+44 (0)20 7946 0958', '+442079460958'],
  ['phone', '+65 6123 4567', '+6561234567'],
  ...same('email', 'patient@example.com', [
    ' Patient@Example.COM ',
    'mailto:patient@example.com',
    'Test Patient <patient@example.com>',
    'patient@example.com\u200b',
    'patient @example.com.',
  ]),
  ...same('fullName', 'Test Patient', ['  Test \u00a0 Patient\n', '\u200eTest\tPatient']),
  ['fullName', '\u200fمریض  نمونہ', 'مریض نمونہ'],
  ['fullName', 'ಟೆಸ್ಟ್\u200c ರೋಗಿ ', 'ಟೆಸ್ಟ್\u200c ರೋಗಿ'],
  ['fullName', '$where <b>O’Test</b>', '$where <b>O’Test</b>'],
  ['notes', ' Knee\r\nBack ', 'Knee\nBack'],
  ['notes', '  ', null],
  ['service', 'Accupressure Therapy', 'Acupressure Therapy'],
  ['time', '01:00 PM', '13:00'],
])('%s typed as %j is booked as %j', async (field, typed, clean) => {
  expect((await clinic.patient({ [field]: typed }).book())[field]).toBe(clean)
})

test.each([
  ...same('phone', 'Invalid phone number', [
    '----------',
    '98765',
    '0000000000',
    '98765432101234',
    '98765 43210 / 98765 43211',
    'call 9876543210',
    '+999 1234567890',
    '',
  ]),
  ...same('email', 'Invalid email address', [
    'patient',
    'patient@example',
    'a@example.com, b@example.com',
    'a@example.com\r\nBcc: b@example.com',
  ]),
  ...same('fullName', 'Name must be at least 2 characters', [
    'A',
    ' A ',
    '\u200b\u200b\u200b',
    undefined,
  ]),
  ...same('date', 'Date must be between tomorrow and 3 months from now', [
    '',
    '2030-02-30',
    '09/01/2030',
  ]),
  ['fullName', 'a'.repeat(201), 'Name must be at most 200 characters'],
  ['notes', 'a'.repeat(2001), 'Notes must be at most 2,000 characters'],
  ['time', '', 'Please select a time'],
  ['service', 'Surgery', 'Please select a service'],
  ['sessionId', { $ne: null }, 'The form’s id must be a UUID'],
])('%s is refused (case %#)', async (field, typed, message) => {
  expect(await refusal(clinic.patient({ [field]: typed }).press())).toMatchObject({
    code: 'BAD_REQUEST',
    field,
    message,
  })
  expect(await clinic.all('seats')).toEqual([])
})
