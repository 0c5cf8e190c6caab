import type { MouseEvent } from 'react'
import { takesPlace } from '@/domain/appointments/desk'
import { formatTime } from '@/domain/clinic-time'
import { spanFrom, toTime, WHOLE_DAY, type Span } from '@/domain/schedule/spans'
import type { DiaryDay } from './diary-types'

/** The whole hours that hold the opening times and every visit. Null if there are none. */
export function hoursShown(days: DiaryDay[]): Span | null {
  const spans = days.flatMap(({ open, visits, holds }) => [
    ...open,
    ...[...visits.filter(takesPlace), ...holds].map(({ time, minutes }) => spanFrom(time, minutes)),
  ])
  if (spans.length === 0) return null
  return {
    start: Math.floor(Math.min(...spans.map(({ start }) => start)) / 60) * 60,
    end: Math.min(WHOLE_DAY.end, Math.ceil(Math.max(...spans.map(({ end }) => end)) / 60) * 60),
  }
}

/** The part of each span that is within `range`. */
export const clip = <Each extends Span>(spans: Each[], range: Span) =>
  spans
    .map((span) => ({
      ...span,
      start: Math.max(span.start, range.start),
      end: Math.min(span.end, range.end),
    }))
    .filter(({ start, end }) => start < end)

const percent = (share: number) => `${Math.max(0, Math.round(share * 1e4) / 100)}%`

/** A span's place in a box that stands for `range`. The list, which positions nothing, ignores it. */
export function placed(span: Span & { lane?: number; lanes?: number }, range: Span) {
  const { start, end, lane = 0, lanes = 1 } = span
  const length = range.end - range.start
  const sides = [
    (start - range.start) / length,
    (lanes - lane - 1) / lanes,
    (range.end - end) / length,
    lane / lanes,
  ]
  return { inset: sides.map(percent).join(' ') }
}

/** The minute under the pointer, in an element that stands for `range`. */
export function minuteAt({ clientY, currentTarget }: MouseEvent, range: Span) {
  const { top, height } = currentTarget.getBoundingClientRect()
  return range.start + ((clientY - top) / height) * (range.end - range.start)
}

export const clamp = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(value, most))

/** The starts within a run of them. */
export const startsIn = ({ start, end }: Span, every: number) =>
  Array.from({ length: Math.ceil((end - start) / every) }, (_, index) => start + index * every)

export const formatMinute = (minute: number) => formatTime(toTime(minute % WHOLE_DAY.end))

export const formatSpan = ({ start, end }: Span) => `${formatMinute(start)} to ${formatMinute(end)}`
