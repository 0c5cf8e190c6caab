import type { ClientSession } from 'mongodb'
import { indexByLabel, type Service } from '@/domain/catalogue/service'
import { priceOfVisit, type BillLine } from '@/domain/money/bill'
import { refusals } from '@/domain/refusals'
import { readServices } from '@/server/catalogue/read-services'
import type { StoredAppointment } from '@/server/db/documents'
import type { Deps } from '@/server/deps'

/** A service by its id or label, or a free line by its own words. */
export interface AskedLine {
  service?: string | null
  label?: string | null
  quantity: number
  unitPaise?: number | null
  withSteam?: boolean
}

/** The catalogue, with the visit's own service at the price that this visit pays. */
export async function readBillable(
  { db }: Deps,
  visit: StoredAppointment | null,
  session?: ClientSession,
): Promise<Service[]> {
  const services = await readServices(db, session)
  const own = visit && indexByLabel(services)(visit.service)
  return services.map((service) =>
    service === own
      ? { ...service, pricePaise: priceOfVisit(visit?.pricePaise, service.pricePaise) }
      : service,
  )
}

/** Staff name a price only where the catalogue has none. One that differs from it is refused. */
export function priceLines(services: Service[], lines: AskedLine[]): BillLine[] {
  const byLabel = indexByLabel(services)
  return lines.map(({ service: named, label, quantity, unitPaise: typed, withSteam }) => {
    const service = named ? (services.find(({ id }) => id === named) ?? byLabel(named)) : null
    if (service === undefined) throw refusals.unknownLine()
    const name = service?.label ?? label
    if (!name) throw refusals.unnamedLine()
    if (withSteam && typeof service?.withSteamPaise !== 'number') throw refusals.noSteam(name)
    const words = withSteam ? `${name}, with steam` : name
    const unitPaise = (withSteam ? service?.withSteamPaise : service?.pricePaise) ?? typed
    if (typeof unitPaise !== 'number') throw refusals.unpricedLine(words)
    if (unitPaise !== (typed ?? unitPaise)) throw refusals.otherPrice(words, unitPaise)
    return {
      service: service?.id ?? null,
      label: words,
      quantity,
      unitPaise,
      ...(withSteam && { withSteam }),
    }
  })
}
