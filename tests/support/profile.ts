/** The profiler's entry for each read and write that `work` made. */
export async function profileCalls(mongo, work, filter = {}) {
  await mongo
    .collection('system.profile')
    .drop()
    .catch(() => null)
  await mongo.command({ profile: 2 })
  await work()
  await mongo.command({ profile: 0 })
  const calls = await mongo.collection('system.profile').find(filter).toArray()
  await mongo.collection('system.profile').drop()
  return calls
}

/** What MongoDB did for `work`: the most documents that one query read, and any that went without an index. */
export async function profile(mongo, collection, work) {
  const queries = await profileCalls(mongo, work, {
    ns: `${mongo.databaseName}.${collection}`,
    planSummary: { $exists: true },
  })
  if (queries.length === 0) throw new Error(`Nothing read ${collection}`)
  return {
    mostRead: Math.max(...queries.map(({ docsExamined }) => docsExamined)),
    scans: queries
      .filter(({ planSummary }) => planSummary.includes('COLLSCAN'))
      .map(({ command }) => command),
  }
}
