import type { Payload } from 'payload'
import type { TeamMember } from '@/domain/schedule/practitioner'
import { toPhoto } from '@/server/media/to-photo'

/** What the site shows of those in service. Their hours and leave stay private. */
export async function readTeam(payload: Payload): Promise<TeamMember[]> {
  const { docs } = await payload.find({
    collection: 'practitioners',
    where: { retired: { not_equals: true } },
    select: { name: true, sex: true, services: true, photo: true, about: true },
    populate: { services: { label: true } },
    sort: 'createdAt',
    depth: 1,
    pagination: false,
  })
  return docs.map(({ id, name, sex, services, photo, about }) => ({
    ...{ id, name, sex },
    services: (services ?? []).map((each) => (typeof each === 'string' ? each : each.id)),
    photo: toPhoto(photo),
    about: about?.trim() || null,
  }))
}
