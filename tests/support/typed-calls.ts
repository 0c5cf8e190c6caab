// Compiled by `npm run typecheck`, and never run. A marked line that compiles is an error.
import type { MigrateDownArgs, MigrateUpArgs } from '@payloadcms/db-mongodb'
import type { Migration } from '@/server/startup/migrate'
import { api } from '@/trpc/client'

const { slots } = await api.availability.day.query({ date: '2030-01-08' })
export const open: boolean | undefined = slots[0]?.open

// @ts-expect-error a procedure that does not exist
await api.availability.week.query({ date: '2030-01-08' })

// @ts-expect-error an input field that does not exist
await api.availability.day.query({ day: '2030-01-08' })

// @ts-expect-error an input of the wrong type
await api.booking.status.query({ token: 7 })

// @ts-expect-error an output field that does not exist
export const free: unknown = slots[0]?.free

// What `npm run new-migration` writes.
declare const up: (args: MigrateUpArgs) => Promise<void>
declare const down: (args: MigrateDownArgs) => Promise<void>
export const generated: Migration = { name: 'generated', up, down }
