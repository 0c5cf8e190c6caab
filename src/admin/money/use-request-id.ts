import { useState } from 'react'

/** One key for the life of a form, so that a repeat after a lost reply is recorded once. */
export const useRequestId = () =>
  useState(() => crypto.getRandomValues(new Uint32Array(4)).join('-'))[0]
