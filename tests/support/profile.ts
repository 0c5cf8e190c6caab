/** What MongoDB did for `work`: the most documents that one query read, and any that went without an index. */
export async function profile(mongo, collection, work) {
  await mongo
    .collection('system.profile')
    .drop()
    .catch(() => null)
  await mongo.command({ profile: 2 })
  await work()
  await mongo.command({ profile: 0 })
  const queries = await mongo
    .collection('system.profile')
    .find({ ns: `${mongo.databaseName}.${collection}`, planSummary: { $exists: true } })
    .toArray()
  await mongo.collection('system.profile').drop()
  if (queries.length === 0) throw new Error(`Nothing read ${collection}`)
  return {
    mostRead: Math.max(...queries.map(({ docsExamined }) => docsExamined)),
    scans: queries
      .filter(({ planSummary }) => planSummary.includes('COLLSCAN'))
      .map(({ command }) => command),
  }
}
