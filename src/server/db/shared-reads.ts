/**
 * Concurrent requests share one query. A request that arrives while a query is running waits for
 * the next one, so unlike a cache it never gets data from before it asked.
 */
export function sharedReads<Answer>() {
  const queues = new Map<string, { result: Promise<Answer>; started: boolean }>()

  return (key: string, read: () => Promise<Answer>) => {
    const previous = queues.get(key)
    if (previous && !previous.started) return previous.result

    const batch = {
      started: false,
      result: Promise.allSettled([previous?.result]).then(() => {
        batch.started = true
        return read().finally(() => queues.get(key) === batch && queues.delete(key))
      }),
    }
    queues.set(key, batch)
    return batch.result
  }
}
