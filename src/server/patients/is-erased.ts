import type { ObjectId } from 'mongodb'
import type { Deps } from '@/server/deps'

export const isErased = async ({ db }: Deps, _id: ObjectId) =>
  !!(await db.patients.findOne({ _id }, { projection: { erasedAt: 1 } }))?.erasedAt
