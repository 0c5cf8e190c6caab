import { Collection } from 'mongodb'
import { vi } from 'vitest'
import { migrations } from '@migrations'
import { migrate } from '@/server/startup/migrate'

const WRITES = [
  ...['insertOne', 'insertMany', 'updateOne', 'updateMany', 'findOneAndUpdate'],
  ...['bulkWrite', 'deleteMany', 'dropIndex'],
] as const
/** The startup lock and the reports' sums are no part of a migration. */
const SPARED = ['chores', 'report-days']

/** Stops each migration before its first write, then its second, and so on. Gives the number of stops. */
export async function migrateInFits(deps) {
  let writesLeft
  const spies = WRITES.map((name) => {
    const write = Collection.prototype[name]
    return vi.spyOn(Collection.prototype, name).mockImplementation(function (...args) {
      if (!SPARED.includes(this.collectionName) && writesLeft-- <= 0)
        return Promise.reject(new Error('Cut short'))
      return write.apply(this, args)
    })
  })
  spies.push(vi.spyOn(deps.payload.logger, 'error').mockReturnValue())

  let stops = 0
  for (let upTo = 1; upTo <= migrations.length; upTo++) {
    for (let allowed = 0; ; allowed++, stops++) {
      writesLeft = allowed
      const stop = await migrate(deps, migrations.slice(0, upTo)).catch((error) => error)
      if (!stop) break
      if (!stop.message.includes('Cut short')) throw stop
    }
  }
  for (const spy of spies) spy.mockRestore()
  return stops
}
