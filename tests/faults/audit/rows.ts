/** Gives a function from a key to the rows that have it. */
export function indexBy(rows, keyOf) {
  const groups = new Map()
  for (const row of rows) {
    const key = keyOf(row)
    if (groups.has(key)) groups.get(key).push(row)
    else groups.set(key, [row])
  }
  return (key) => groups.get(key) ?? []
}

export const sum = (numbers) => numbers.reduce((total, each) => total + each, 0)
