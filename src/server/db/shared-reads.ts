/**
 * Lets a crowd share one read, without the staleness of a cache: whoever asks while a read is under
 * way waits for the next, so every answer was read after it was asked for.
 */
export function sharedReads<Answer>() {
  const lines = new Map<string, { last: Promise<Answer>; begun: boolean }>()

  return (key: string, read: () => Promise<Answer>) => {
    const ahead = lines.get(key)
    if (ahead && !ahead.begun) return ahead.last

    const line = {
      begun: false,
      last: Promise.allSettled([ahead?.last]).then(() => {
        line.begun = true
        return read().finally(() => lines.get(key) === line && lines.delete(key))
      }),
    }
    lines.set(key, line)
    return line.last
  }
}
