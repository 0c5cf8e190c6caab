import { ObjectId } from 'mongodb'
import type { PayloadRequest } from 'payload'
import { formatListDay } from '@/domain/clinic-time'
import { worksAtDesk } from '@/domain/staff/roles'
import { depsFor } from '@/server/deps'

/** On the form of a next visit, since a warning may have been written on the last one and not as an alert. */
export async function EarlierNotes({ id, req }: { id?: string; req: PayloadRequest }) {
  const { from } = req.query
  if (id || typeof from !== 'string' || !ObjectId.isValid(from) || !worksAtDesk(req.user))
    return null
  const earlier = await depsFor(req.payload).db.appointments.findOne({ _id: new ObjectId(from) })
  if (!earlier?.notes) return null
  return (
    <p className="desk-note earlier-notes">
      <strong>
        Written on <bdi>{earlier.fullName}</bdi>’s visit of {formatListDay(earlier.date)}
      </strong>
      <span className="notes-panel" dir="auto">
        {earlier.notes}
      </span>
    </p>
  )
}
