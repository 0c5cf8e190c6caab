import { setImmediate as tick } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { sharedReads } from '@/server/db/shared-reads'

test('a crowd shares one read of its keys, never one that began before it asked, and a failure stays with its own', async () => {
  const [share, reads] = [sharedReads(), []]
  const ask = (...wanted) =>
    share(wanted, (keys) => new Promise((resolve, reject) => reads.push({ keys, resolve, reject })))

  const first = Promise.allSettled([ask('b'), ask('b')])
  await tick()
  const later = Promise.all([ask('c'), ask('a', 'c')])
  await tick()
  expect(reads).toHaveLength(1)

  reads[0].reject(new Error('Down'))
  await tick()
  reads[1].resolve('fresh')
  expect((await first).map(({ status }) => status)).toEqual(['rejected', 'rejected'])
  expect(await later).toEqual(['fresh', 'fresh'])
  expect(reads.map(({ keys }) => keys)).toEqual([['b'], ['a', 'c']])
})
