import { expect, test } from 'vitest'
import { nameKey, sameName } from '@/domain/patients/name'
import { nameForMail } from '@/domain/patients/name-for-mail'

test.each([
  ['Zoya Ali', ' zoya  ALI '],
  ["D'Souza", 'D Souza'],
  ['D’Souza', 'd´souza'],
  ['K. S. Nagaraj', 'KS Nagaraj'],
  ['Abdul-Rahman', 'Abdulrahman'],
  ['José', 'Jose'],
  ['ರಾಜ್\u200cಕುಮಾರ್', 'ರಾಜ್ ಕುಮಾರ್'],
])('%s and %s are one name', (a, b) => {
  expect(sameName(a, b)).toBe(true)
  expect(nameKey(a)).toBe(nameKey(b))
})

test.each([
  ['Zoya Ali', 'Zoya'],
  ['K. S. Nagaraj', 'S. K. Nagaraj'],
  ['राम', 'रमा'],
  ['..', '--'],
])('%s and %s are not', (a, b) => expect(sameName(a, b)).toBe(false))

test.each([
  ...[
    'R.Lakshmi',
    'Mohd.Irfan',
    'mohd.irfan',
    'Kiran S/o Ramesh',
    'Asha W/O K.S.Rao',
    'Dr. D’Souza',
  ],
  ...['Syed Mohammed Abdul Rahman Khan', 'Muhammad Abdul Rahman bin Abdul Aziz Al Siddiqui'],
  ...['Ravi S/o.Kumar', 'Ravi (S/o Kumar)', 'Asha D/O: Ramesh'],
  ...['Lakshmi .R', 'Zoya (Baby)', 'Rao, Anil', 'ಕೆ.ಎಸ್. ನಾಗರಾಜ್'],
])('a mail shows the name %s', (name) => expect(nameForMail(name)).toBe(name))

test('a name with initials that ends like a web address gets a space, and so is no link', () => {
  expect(['S.Bharti', 'Ramesh.BS'].map(nameForMail)).toEqual(['S. Bharti', 'Ramesh. BS'])
})

test.each([
  ...['..', '--', 'prize.com', 'Prize.Com', 'PRIZE.IN', 'Win.Store', 'Visit (prize.shop)', 't.co'],
  ...['Win s/o.com', 'S/o.prize.in', 'S/o:www.prize'],
  ...['www.prize', 'bit.ly/win', 'https://prize', 'a@prize.in', 'prize。com', 'prize.ｃｏｍ'],
  ...['prize.c\u200dom', 'prize.com.', 'prize.com-now', 'prize.भारत', 'Call 98765 43210'],
])('a mail leaves out %s', (name) => expect(nameForMail(name)).toBeNull())
