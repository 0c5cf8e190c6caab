// Release 0.1.0 kept one service's hours in the schedule, as `greekRegimenHours`. A program that
// reads or writes them there now reaches that service.
import type { PayloadRequest } from 'payload'
import * as z from 'zod/mini'
import { WEEKDAYS } from '@/domain/clinic-time'
import { toTimetable } from '@/domain/schedule/timetable'
import { sessionOf } from '@/server/db/session-of'
import { depsFor } from '@/server/deps'
import { parseOrRefuse } from '@collections/errors'

const time = z.string().check(z.regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'Give a time as HH:mm'))
const period = z
  .object({ days: z.array(z.enum(WEEKDAYS)), opens: time, closes: time })
  .check(
    z.refine(({ opens, closes }) => opens < closes, 'Choose a closing time after the opening time'),
  )
const sentHours = z.nullish(
  z.object({ periods: z.optional(z.array(period)), slotAtClosing: z.optional(z.boolean()) }),
)

const findService = async (req: PayloadRequest) =>
  depsFor(req.payload).db.services.findOne(
    { key: 'greek-regimen' },
    { session: req.transactionID ? await sessionOf(req) : undefined },
  )

interface Hook {
  doc: object
  req: PayloadRequest
}

export const readReleasedHours = async ({ doc, req }: Hook) =>
  req.payloadAPI === 'REST'
    ? { ...doc, greekRegimenHours: (await findService(req))?.hours }
    : undefined

export const writeReleasedHours = async ({ doc, req }: Hook) => {
  const sent = parseOrRefuse(sentHours, req.data?.greekRegimenHours)
  const service = sent && (await findService(req))
  if (!service) return

  const [{ db }, session] = [depsFor(req.payload), await sessionOf(req)]
  const hours = { ...toTimetable(service.hours), ...sent }
  // Through the driver, since Payload would also publish the rest of a waiting draft.
  await db.services.updateOne({ _id: service._id }, { $set: { hours } }, { session })
  await db.mongo
    .collection('_services_versions')
    .updateOne(
      { parent: service._id, latest: true },
      { $set: { 'version.hours': hours } },
      { session },
    )
  return { ...doc, greekRegimenHours: hours }
}
