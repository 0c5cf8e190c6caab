import type { KeyboardEvent } from 'react'

/** For fields of our own inside Payload's form, which Enter would save. */
export const ignoreEnter = (event: KeyboardEvent) =>
  event.key === 'Enter' && event.target instanceof HTMLInputElement && event.preventDefault()
