// The first catalogue has therapies with one price on their page and another on the chart. Each
// is two services until the owner settles it.
import { ObjectId, type ClientSession } from 'mongodb'
import { labelKey } from '@/domain/catalogue/service'
import { labelProblem, withLabel } from '@/domain/catalogue/service-label'
import { refusals } from '@/domain/refusals'
import { describeChange } from '@/server/audit/describe-change'
import { recordAudit, type Actor } from '@/server/audit/record-audit'
import type { Database } from '@/server/db/database'
import type { StoredService } from '@/server/db/documents'
import { inTransaction, lockKey } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import { amendService } from './amend-service'
import { readServices } from './read-services'

type Priced = StoredService & { pricePaise: number }

interface StoredPair {
  page: Priced
  chart: Priced
}

const isPriced = (service: StoredService): service is Priced =>
  typeof service.pricePaise === 'number'

/** Retiring one of a pair, or giving both one price, settles it too. */
async function findPairs(db: Database, session?: ClientSession): Promise<StoredPair[]> {
  const published = await db.services
    .find({ _status: 'published' }, { session, sort: { position: 1 } })
    .toArray()
  const services = published.filter(isPriced)
  return services.flatMap((chart) => {
    const page = services.find(({ key }) => key && key === chart.sameTherapyAs)
    return page && page.pricePaise !== chart.pricePaise ? { page, chart } : []
  })
}

const toSide = ({ _id, label, pricePaise, withSteamPaise }: Priced) => ({
  id: _id.toHexString(),
  label,
  pricePaise,
  withSteamPaise: withSteamPaise ?? null,
})

export const readPricePairs = async (db: Database) =>
  (await findPairs(db)).map(({ page, chart }) => ({ page: toSide(page), chart: toSide(chart) }))

export type PricePair = Awaited<ReturnType<typeof readPricePairs>>[number]

/** `id` is that of either service of the pair. */
type Settlement = { id: string } & (
  | { pricePaise: number }
  | { pageLabel: string; chartLabel: string }
)

type Changes = Record<keyof StoredPair, Partial<StoredService>>

/** The page's service gains the other's questions, and its consent text if it has none. */
function joinForms({ page, chart }: StoredPair): Partial<StoredService> {
  const own = page.screeningQuestions ?? []
  const added = (chart.screeningQuestions ?? []).filter(
    ({ title }) => !own.some((question) => question.title === title),
  )
  return {
    ...(added.length > 0 && {
      screeningQuestions: [
        ...own,
        ...added.map((row) => ({ ...row, id: new ObjectId().toHexString() })),
      ],
    }),
    ...(!page.consentText && chart.consentText && { consentText: chart.consentText }),
  }
}

/** The one with the page takes the other's place on the chart, its labels and its practitioners. */
async function merge(
  db: Database,
  session: ClientSession,
  { page, chart }: StoredPair,
  pricePaise: number,
): Promise<Changes> {
  if (pricePaise !== page.pricePaise && pricePaise !== chart.pricePaise) throw refusals.notInPair()
  await db.practitioners.updateMany(
    { services: chart._id },
    { $addToSet: { services: page._id } },
    { session },
  )
  await db.practitioners.updateMany(
    { services: chart._id },
    { $pull: { services: chart._id } },
    { session },
  )
  const label = `${chart.label} (old chart price)`
  return {
    page: {
      pricePaise,
      ...joinForms({ page, chart }),
      labels: [...(page.labels ?? []), ...(chart.labels ?? [])],
      withSteamPaise: page.withSteamPaise ?? chart.withSteamPaise ?? null,
      ...(!page.onChart && { onChart: chart.onChart, chartHeading: chart.chartHeading ?? null }),
    },
    chart: { label, labels: [label], _status: 'draft' },
  }
}

async function clearerNames(
  db: Database,
  session: ClientSession,
  { page, chart }: StoredPair,
  { pageLabel, chartLabel }: { pageLabel: string; chartLabel: string },
): Promise<Changes> {
  if (
    labelKey(pageLabel) === labelKey(page.label) &&
    labelKey(chartLabel) === labelKey(chart.label)
  )
    throw refusals.namesUnchanged()
  const services = await readServices(db, session)
  function rename({ _id }: StoredService, label: string) {
    const problem = labelProblem(services, _id.toHexString(), label)
    if (problem) throw refusals.labelTaken(problem)
    const own = services.find(({ id }) => _id.equals(id))
    const renamed = { label, labels: withLabel(own?.labels ?? [], label) }
    // The second name is checked against the first.
    Object.assign(own ?? {}, renamed)
    return renamed
  }
  return { page: rename(page, pageLabel), chart: rename(chart, chartLabel) }
}

export function settlePricePair(deps: Deps, actor: Actor, settlement: Settlement) {
  const { db } = deps
  return inTransaction(db, async (session) => {
    await lockKey(db, session, 'service-labels')
    const pair = (await findPairs(db, session)).find(({ page, chart }) =>
      [page, chart].some(({ _id }) => _id.equals(settlement.id)),
    )
    if (!pair) throw refusals.pairSettled()
    const changes =
      'pricePaise' in settlement
        ? await merge(db, session, pair, settlement.pricePaise)
        : await clearerNames(db, session, pair, settlement)

    for (const side of ['page', 'chart'] as const) {
      const { _id } = pair[side]
      await amendService(deps, session, _id, { ...changes[side], sameTherapyAs: null })
      await recordAudit(deps, session, {
        actor,
        action: 'changed',
        subject: 'services',
        documentId: _id.toHexString(),
        detail: describeChange(pair[side], changes[side]),
      })
    }
  })
}
