import type { Deps } from '@/server/deps'

export async function readPageIds({ payload }: Pick<Deps, 'payload'>) {
  const { docs } = await payload.find({
    collection: 'pages',
    select: { key: true },
    pagination: false,
  })
  return docs.map(({ id, key }) => ({ id, key }))
}
