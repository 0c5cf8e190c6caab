import type { Deps } from '@/server/deps'

export const visitor = { key: 'samples', ipAddress: null, userAgent: null }

/** The phones are from the range that North America keeps for fiction, so a trial calls nobody. */
export const samplePatient = (number: number) => ({
  fullName: `Sample Patient ${number}`,
  email: `sample${number}@example.com`,
  phone: `+1202555${String(100 + number).padStart(4, '0')}`,
})

/** They keep the clinic's hours and give every service, so the same times are on offer as without them. */
export async function addSampleTeam({ payload }: Deps) {
  const team = [
    { name: 'Sample Hakima', sex: 'woman' },
    { name: 'Sample Hakim', sex: 'man' },
  ] as const
  const ids = []
  for (const data of team)
    ids.push((await payload.create({ collection: 'practitioners', data })).id)
  return ids
}
