import type { ClientSession } from 'mongodb'
import { indexByLabel } from '@/domain/catalogue/service'
import type { ScreeningForm } from '@/domain/screening/form'
import { cleanLine, cleanParagraphs } from '@/domain/typed-text'
import type { Database } from '@/server/db/database'
import type { StoredService } from '@/server/db/documents'

const projection = { labels: 1, _status: 1, screeningQuestions: 1, consentText: 1 }

function toForm({ screeningQuestions, consentText }: StoredService): ScreeningForm | null {
  const consent = cleanParagraphs(consentText ?? '')
  const questions = (screeningQuestions ?? []).flatMap(({ title, worrying }) =>
    title ? { text: cleanLine(title), worrying: worrying !== 'no' } : [],
  )
  return consent ? { questions, consent } : null
}

/** The services that have a health form. A retired one keeps it, for its visits that stand. */
export async function readForms(db: Database, session?: ClientSession) {
  const stored = await db.services
    .find({ 'labels.0': { $exists: true } }, { projection, session, sort: { position: 1 } })
    .toArray()
  const services = stored.map((service) => ({
    id: service._id.toHexString(),
    labels: service.labels ?? [],
    retired: service._status !== 'published',
    form: toForm(service),
  }))
  return {
    serviceOf: indexByLabel(services),
    offered: services.flatMap(({ id, labels: [label], retired, form }) =>
      form && label && !retired ? { id, label } : [],
    ),
  }
}
