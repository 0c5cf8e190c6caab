/** Part of a day, in minutes from midnight. It includes its start and not its end. */
export interface Span {
  start: number
  end: number
}

export const WHOLE_DAY: Span = { start: 0, end: 24 * 60 }

export const toMinutes = (time: string) => Number(time.slice(0, 2)) * 60 + Number(time.slice(3))

export const toTime = (minutes: number) =>
  [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':')

export const timesEvery = (minutes: number) =>
  Array.from({ length: WHOLE_DAY.end / minutes }, (_, index) => toTime(index * minutes))

/** Every time at which a visit can start. */
export const QUARTER_HOURS = timesEvery(15)

export const spanFrom = (time: string, minutes: number): Span => ({
  start: toMinutes(time),
  end: toMinutes(time) + minutes,
})

export const spanBetween = (from: string, until: string): Span => ({
  start: toMinutes(from),
  end: toMinutes(until),
})

export const overlaps = (a: Span, b: Span) => a.start < b.end && b.start < a.end

export const overlapsAny = (spans: Span[], span: Span) => spans.some((each) => overlaps(each, span))

/** When at least `count` of the spans run at once, in order. With 1, it joins those that touch. */
export function coveredBy(spans: Span[], count = 1) {
  const starts = spans.map(({ start }) => start).sort((a, b) => a - b)
  const ends = spans.map(({ end }) => end).sort((a, b) => a - b)
  const covered: Span[] = []
  // More than `count - 1` are running from the nth start until the end that is `count - 1` earlier.
  ends.forEach((end, index) => {
    const [start = end, last] = [starts[index + count - 1], covered.at(-1)]
    if (start >= end) return
    if (last && start <= last.end) last.end = end
    else covered.push({ start, end })
  })
  return covered
}

/** The parts of the day that none of the spans covers. */
export function outside(spans: Span[]): Span[] {
  const covered = coveredBy(spans)
  return [...covered, { start: WHOLE_DAY.end }]
    .map(({ start }, index) => ({ start: covered[index - 1]?.end ?? 0, end: start }))
    .filter(({ start, end }) => start < end)
}
