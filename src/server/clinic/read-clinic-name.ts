import type { Deps } from '@/server/deps'

export const readClinicName = async ({ payload }: Deps) =>
  (await payload.findGlobal({ slug: 'clinic', depth: 0, select: { name: true } })).name
