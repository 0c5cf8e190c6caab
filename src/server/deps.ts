import type { Payload } from 'payload'
import { openDatabase, type Database } from './db/database'
import { smtpMailer, type Mailer } from './gateways/mailer'
import { razorpayGateway, type Gateway } from './gateways/razorpay'
import { readSettings, type Settings } from './settings'

export interface Deps {
  payload: Payload
  db: Database
  gateway: Gateway
  mailer: Mailer
  settings: Settings
  now: () => Date
  /** Tells the sweep to claim nothing more. */
  stopping?: AbortSignal
}

function buildDeps(payload: Payload): Deps {
  const settings = readSettings(process.env)
  return {
    payload,
    settings,
    db: openDatabase(payload),
    gateway: razorpayGateway(settings),
    mailer: smtpMailer(settings),
    now: () => new Date(),
  }
}

const built = new WeakMap<Payload, Deps>()

export function depsFor(payload: Payload): Deps {
  const deps = built.get(payload) ?? buildDeps(payload)
  built.set(payload, deps)
  return deps
}
