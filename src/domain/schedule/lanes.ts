import { overlapsAny, type Span } from './spans'

/**
 * Sets spans that overlap side by side: each takes lane `lane` of `lanes`. A group that overlaps
 * one of `free` leaves a last lane empty, so that the free time beside it can be seen and pressed.
 */
export function inLanes<Each extends Span>(spans: Each[], free: Span[] = []) {
  const groups: { start: number; laneEnds: number[]; members: (Each & { lane: number })[] }[] = []
  for (const span of spans.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    let group = groups.at(-1)
    if (!group || span.start >= Math.max(...group.laneEnds))
      groups.push((group = { start: span.start, laneEnds: [], members: [] }))
    const vacant = group.laneEnds.findIndex((end) => end <= span.start)
    const lane = vacant < 0 ? group.laneEnds.length : vacant
    group.laneEnds[lane] = span.end
    group.members.push({ ...span, lane })
  }
  return groups.flatMap(({ start, laneEnds, members }) => {
    const lanes = laneEnds.length + Number(overlapsAny(free, { start, end: Math.max(...laneEnds) }))
    return members.map((member) => ({ ...member, lanes }))
  })
}
