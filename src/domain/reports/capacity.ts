import { sum } from '@/domain/money/paise'
import { leaveOn, offDutyOn, type Practitioner } from '@/domain/schedule/practitioner'
import { coveredBy, outside, type Span } from '@/domain/schedule/spans'

interface WorkingDay {
  date: string
  open: Span[]
  rooms: number
  blocks: (Span & { practitioner: string | null })[]
  /** Empty in a clinic that has no practitioners. */
  team: Practitioner[]
}

const lengthOf = (spans: Span[]) => sum(spans.map(({ start, end }) => end - start))

/** The minutes that could be booked: at each moment the rooms, or the practitioners at work if they are fewer. */
export function capacityOf({ date, open, rooms, blocks, team }: WorkingDay) {
  const blocked = (id: string | null) => blocks.filter(({ practitioner }) => practitioner === id)
  const shut = [...outside(open), ...blocked(null)]
  const shifts = team.map((each) => ({
    id: each.id,
    spans: outside([
      ...shut,
      ...blocked(each.id),
      ...leaveOn(each, date),
      ...offDutyOn(each, date),
    ]),
  }))
  const all = shifts.flatMap(({ spans }) => spans)
  const inUse = team.slice(0, rooms).map((_, room) => lengthOf(coveredBy(all, room + 1)))
  return {
    clinic: team.length > 0 ? sum(inUse) : rooms * lengthOf(outside(shut)),
    practitioners: shifts.map(({ id, spans }) => ({ id, minutes: lengthOf(spans) })),
  }
}
