import {
  assignedLoad,
  objectionOf,
  obstacleTo,
  pencilledLoad,
  whoCanTake,
  type Day,
  type Need,
  type Objection,
  type Obstacle,
} from './fit'

/** How a visit differs from a new patient's, which takes any free room and whoever suits. */
export interface Terms {
  /** Staff chose this practitioner, and no other will do. */
  chosen?: string
  /** Keeps this one if they can take it. */
  preferred?: string
  /** It already has this time, so the rooms do not count, nor do unassigned visits against its own practitioner. */
  hasRoom?: boolean
  /** Staff override blocked time, and the chosen practitioner's hours and services. */
  insist?: boolean
  mayBeUnassigned?: boolean
  /** Unless staff chose someone, it gets nobody. */
  staysUnassigned?: boolean
}

type Placed = { practitioner: string | null } | { refused: Obstacle | Objection }

/** Decides one visit's place in a day that does not yet have it. */
export function place(day: Day, time: string, need: Need, terms: Terms): Placed {
  const { chosen, preferred, hasRoom, insist, mayBeUnassigned } = terms
  const assigned = assignedLoad(day)
  const keepsPractitioner =
    hasRoom && (chosen ?? (preferred && !objectionOf(assigned, preferred, time, need)))
  const load = {
    ...(keepsPractitioner ? assigned : pencilledLoad(day)),
    ...(hasRoom && { full: [] }),
    ...(insist && { blocked: [] }),
  }
  const obstacle = obstacleTo(load, time, need)
  if (obstacle === 'blocked' || obstacle === 'full') return { refused: obstacle }

  if (chosen) {
    const objection = objectionOf(load, chosen, time, need, { insist })
    return objection ? { refused: objection } : { practitioner: chosen }
  }
  if (terms.staysUnassigned) return { practitioner: null }
  if (obstacle && !mayBeUnassigned) return { refused: obstacle }
  const free = whoCanTake(load, time, need)
  return { practitioner: (free.find(({ id }) => id === preferred) ?? free[0])?.id ?? null }
}
