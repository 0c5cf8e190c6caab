import type { Payload } from 'payload'
import { readSettings, type Settings } from './settings'

export interface Deps {
  payload: Payload
  settings: Settings
}

export function depsFor(payload: Payload): Deps {
  return { payload, settings: readSettings(process.env) }
}
