const aside = (name) => `${name}-unbroken`

/** Puts a view in a collection's place that fails on every read of `fields`. */
export async function breakCollection(db, name, fields) {
  await db.renameCollection(name, aside(name))
  const failing = Object.fromEntries(fields.map((field) => [field, { $toDate: '$email' }]))
  await db.createCollection(name, { viewOn: 'users', pipeline: [{ $set: failing }] })
}

export async function mendCollections(db) {
  for (const { name } of await db.listCollections({ type: 'view' }).toArray()) {
    await db.dropCollection(name)
    await db.renameCollection(aside(name), name, { dropTarget: true })
  }
}
