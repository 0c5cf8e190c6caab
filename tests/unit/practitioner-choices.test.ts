import { expect, test } from 'vitest'
import { practitionerChoices } from '@/domain/booking/practitioner-choices'

const TEAM = [
  { id: 'she', name: 'She', sex: 'woman', services: ['cups', 'steam'] },
  { id: 'he', name: 'He', sex: 'man', services: [] },
  { id: 'him', name: 'Him', sex: 'man', services: ['massage'] },
]

test.each([
  ['no service yet', TEAM, null, null, ['woman', 'man', 'she', 'he', 'him'], true],
  ['a woman and a man', TEAM, 'cups', 'woman', ['woman', 'man', 'she', 'he'], true],
  ['men only', TEAM, 'massage', null, ['he', 'him'], true],
  ['men only, a man asked for', TEAM, 'massage', 'man', ['man', 'he', 'him'], true],
  ['men only, a woman asked for', TEAM, 'massage', 'woman', ['he', 'him'], false],
  ['one practitioner', TEAM, 'leeches', null, [], true],
  ['someone who has left', TEAM, 'leeches', 'gone', [], false],
  ['no practitioners, a woman wished for', [], 'cups', 'woman', [], true],
  ['no practitioners any more', [], 'cups', 'man', [], false],
])('the form’s choices with %s', (_, team, service, preference, offered, kept) => {
  const { sexes, named, canBeKept } = practitionerChoices(team, service, preference)
  expect([...sexes, ...named.map(({ id }) => id)]).toEqual(offered)
  expect(canBeKept).toBe(kept)
})
