import type { MigrateDownArgs, MigrateUpArgs } from '@payloadcms/db-mongodb'
import { searchWordsOf, type SearchablePost } from '@/domain/posts/search-words'
import { openDatabase } from '@/server/db/database'

/** Safe to repeat, and outside the transaction: thousands of posts could outlast its minute. */
export async function up({ payload }: MigrateUpArgs) {
  const posts = openDatabase(payload).mongo.collection<SearchablePost>('posts')
  // The text index that matched whole words only.
  if (await posts.indexExists('search')) await posts.dropIndex('search')
  const unindexed = posts.find(
    { searchWords: { $exists: false } },
    { projection: { title: 1, tags: 1, searchText: 1 } },
  )
  for await (const post of unindexed)
    await posts.updateOne({ _id: post._id }, { $set: { searchWords: searchWordsOf(post) } })
}

export async function down({ payload }: MigrateDownArgs) {
  const posts = openDatabase(payload).mongo.collection('posts')
  await posts.updateMany({}, { $unset: { searchWords: 1 } })
}
