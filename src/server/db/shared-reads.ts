/**
 * Concurrent requests share one query, for all the keys that they want. A request that arrives while
 * a query is running waits for the next one, so unlike a cache it never gets data from before it asked.
 */
export function sharedReads<Answer>() {
  let latest: Promise<Answer> | undefined
  let waiting: { keys: Set<string>; result: Promise<Answer> } | undefined

  return (wanted: string[], read: (keys: string[]) => Promise<Answer>) => {
    if (!waiting) {
      const keys = new Set<string>()
      latest = Promise.allSettled([latest]).then(() => {
        waiting = undefined
        return read([...keys].toSorted())
      })
      waiting = { keys, result: latest }
    }
    for (const key of wanted) waiting.keys.add(key)
    return waiting.result
  }
}
