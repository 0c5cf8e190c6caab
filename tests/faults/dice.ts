import { createHash } from 'node:crypto'

/** The same throws for the same name, whatever else is happening meanwhile. */
export function dice(name) {
  let throws = 0
  const next = () =>
    createHash('sha256').update(`${name} ${throws++}`).digest().readUInt32BE() / 2 ** 32
  return {
    chance: (share) => next() < share,
    below: (limit) => Math.floor(next() * limit),
    pick: (items) => items[Math.floor(next() * items.length)],
  }
}
