/** Puts a view in a collection's place that fails on every read of `fields`. */
export async function breakCollection(db, name, fields) {
  await db.dropCollection(name)
  const failing = Object.fromEntries(fields.map((field) => [field, { $toDate: '$email' }]))
  await db.createCollection(name, { viewOn: 'users', pipeline: [{ $set: failing }] })
}
