import { expect, test } from 'vitest'
import { otherAuthor } from '@/domain/notes/advice-author'

test.each([
  ['Test Doctor', 'Dr. Test Doctor', null],
  ['Owner', 'Dr. Test Doctor', null],
  ['Second Practitioner', 'Dr. Test Doctor', 'Second Practitioner'],
  ['Second Practitioner', null, 'Second Practitioner'],
])('advice by %s, where the doctor is %s, is signed by %s', (writer, doctor, other) => {
  expect(otherAuthor(writer, doctor)).toBe(other)
})
