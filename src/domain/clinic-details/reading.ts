/** What typed text means, in the form to store, or why it cannot be taken. */
type Reading = string | { problem: string }

/** It is never given blank text. */
export type Reader = (typed: string) => Reading

/** A stored value as it would be saved today. Null if it is blank, or would be refused. */
export function readStored(stored: string | null | undefined, read: Reader) {
  const reading = stored?.trim() ? read(stored) : null
  return typeof reading === 'string' ? reading : null
}
