function currentEntry(): Record<string, unknown> {
  const state: unknown = history.state
  return typeof state === 'object' ? { ...state } : {}
}

export function readHistoryEntry(key: string) {
  const kept = currentEntry()[key]
  return typeof kept === 'string' ? kept : null
}

/** The value survives a reload and Back. */
export const writeHistoryEntry = (key: string, value: string) =>
  history.replaceState({ ...currentEntry(), [key]: value }, '')

/** The value that this history entry was first given under `key`. */
export function keepInHistoryEntry(key: string, value: string) {
  const kept = readHistoryEntry(key)
  if (kept === null) writeHistoryEntry(key, value)
  return kept ?? value
}
