import type { Payload } from 'payload'
import { openDatabase, type Database } from './db/database'
import { razorpayGateway, type Gateway } from './gateways/razorpay'
import { readSettings, type Environment, type Settings } from './settings'

export interface Deps {
  payload: Payload
  db: Database
  gateway: Gateway
  settings: Settings
  now: () => Date
}

export function buildDeps(payload: Payload, env: Environment): Deps {
  const settings = readSettings(env)
  return {
    payload,
    settings,
    db: openDatabase(payload),
    gateway: razorpayGateway(settings),
    now: () => new Date(),
  }
}

const built = new WeakMap<Payload, Deps>()

export function depsFor(payload: Payload): Deps {
  const deps = built.get(payload) ?? buildDeps(payload, process.env)
  built.set(payload, deps)
  return deps
}
