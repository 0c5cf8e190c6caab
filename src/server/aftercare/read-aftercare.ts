import { linesOf } from '@/domain/catalogue/copy'
import { fillCopy } from '@/domain/catalogue/placeholders'
import { indexByLabel } from '@/domain/catalogue/service'
import { refusals } from '@/domain/refusals'
import { readClinic } from '@/server/clinic/read-clinic'
import type { Deps } from '@/server/deps'

/** The published services that have aftercare. A price-chart row takes that of its therapy's page. */
export async function readServicesWithAftercare(deps: Deps) {
  const projection = { key: 1, label: 1, labels: 1, aftercare: 1, sameTherapyAs: 1 }
  const [clinic, services] = await Promise.all([
    readClinic(deps),
    deps.db.services.find({ _status: 'published' }, { projection }).sort({ position: 1 }).toArray(),
  ])
  return services.flatMap(({ label, labels, aftercare, sameTherapyAs }) => {
    const text = aftercare || services.find(({ key }) => key && key === sameTherapyAs)?.aftercare
    const lines = linesOf(fillCopy({ text }, clinic).text)
    return lines.length > 0 ? { label, labels: labels ?? [], lines } : []
  })
}

/** What a visit's link shows. The service's own address would name the treatment in a message. */
export async function readAftercare(deps: Deps, token: string) {
  const visit = await deps.db.appointments.findOne({ token })
  const service = visit && indexByLabel(await readServicesWithAftercare(deps))(visit.service)
  if (!service) throw refusals.noAftercare()
  return { service: service.label, date: visit.date, lines: service.lines }
}
