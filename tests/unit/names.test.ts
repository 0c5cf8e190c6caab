import { expect, test } from 'vitest'
import { nameKey, sameName } from '@/domain/patients/name'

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
