import pino from 'pino'
import { expect, test } from 'vitest'
import { jsonLogger } from '@/server/logging'

const err = new Error('No such patient: Private Person')

test.each([
  ['alone', [err], 'Failed'],
  ['as a field', [{ err }], 'Failed'],
  ['with words', [{ err }, 'Not sent'], 'Not sent'],
  ['with words in a field', [{ err, msg: 'Not migrated' }], 'Not migrated'],
])('an error logged %s has one message, and not its own', (_, args, words) => {
  let line
  pino(jsonLogger.options, { write: (written) => (line = written) }).error(...args)
  expect(line.match(/"msg":"[^"]*"/g)).toEqual([`"msg":"${words}"`])
  expect(line).not.toContain('Private')
})
