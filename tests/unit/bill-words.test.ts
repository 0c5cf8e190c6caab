import { expect, test } from 'vitest'
import { missingFromBills } from '@/domain/clinic'
import { rupeesInWords } from '@/domain/money/rupees-in-words'
import { readUpiId, upiLink } from '@/domain/money/upi'

test.each([
  [0, 'zero'],
  [29900, 'two hundred ninety-nine'],
  [150050, 'one thousand five hundred and paise fifty'],
  [12_001_300, 'one lakh twenty thousand thirteen'],
])('%i paise in words', (paise, words) => {
  expect(rupeesInWords(paise)).toBe(`Rupees ${words} only`)
})

test('a UPI id is taken as people paste it, and never guessed', () => {
  expect(['UPI ID: Clinic.1@OkAxis ', 'clinic.1 @ okaxis'].map(readUpiId)).toEqual([
    'clinic.1@okaxis',
    'clinic.1@okaxis',
  ])
  for (const typed of ['care@example.com', 'my clinic@ybl', '9876543210', 'a&am=1@ybl'])
    expect(readUpiId(typed)).toHaveProperty('problem')
})

test('a UPI link has the exact amount, and a name cannot add to it', () => {
  expect(upiLink({ upiId: 'clinic@ybl', name: 'Cup & Herb', amountPaise: 12_345_605 })).toBe(
    'upi://pay?pa=clinic@ybl&pn=Cup%20%26%20Herb&am=123456.05&cu=INR',
  )
})

test('a bill, also a course’s, warns of each detail that the clinic has not entered', () => {
  const doctor = { name: 'Test Doctor', registration: null }
  expect(missingFromBills({ kpmeNumber: null, doctor })).toEqual([
    'KPME number',
    'doctor’s registration',
  ])
  expect(missingFromBills({ kpmeNumber: '1', doctor: { ...doctor, registration: '2' } })).toEqual(
    [],
  )
})
