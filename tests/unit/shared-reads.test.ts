import { setImmediate as tick } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { sharedReads } from '@/server/db/shared-reads'

test('a crowd shares one read, never one that began before it asked, and a failure stays with its own', async () => {
  const [share, reads] = [sharedReads(), []]
  const ask = (key = 'day') => share(key, () => new Promise((...settle) => reads.push(settle)))

  const first = Promise.allSettled([ask(), ask()])
  await tick()
  const [later, other] = [Promise.all([ask(), ask()]), ask('another day')]
  await tick()
  expect(reads).toHaveLength(2)

  reads[0][1](new Error('Down'))
  reads[1][0]('other')
  await tick()
  reads[2][0]('fresh')
  expect((await first).map(({ status }) => status)).toEqual(['rejected', 'rejected'])
  expect([await later, await other, reads.length]).toEqual([['fresh', 'fresh'], 'other', 3])
})
