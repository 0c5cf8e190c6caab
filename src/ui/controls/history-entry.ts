/** The value that this history entry was first given under `key`. It survives a reload and Back. */
export function keepInHistoryEntry(key: string, value: string) {
  const state: unknown = history.state
  const entry: Record<string, unknown> = typeof state === 'object' ? { ...state } : {}
  const kept = entry[key]
  if (typeof kept === 'string') return kept
  history.replaceState({ ...entry, [key]: value }, '')
  return value
}
