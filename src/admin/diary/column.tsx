import type { ReactNode } from 'react'
import { ReleaseHolds } from '@/admin/booking/release-holds'
import { canArrive, takesPlace, type DiaryVisit } from '@/domain/appointments/desk'
import { formatShortDay } from '@/domain/clinic-time'
import { occupiedSpan } from '@/domain/schedule/fit'
import { inLanes } from '@/domain/schedule/lanes'
import { outside, toMinutes, toTime, type Span } from '@/domain/schedule/spans'
import type { Slot } from '@/domain/schedule/timetable'
import type { DiaryColumn } from '@/server/desk/diary/diary-columns'
import type { DiaryDay, Open } from './diary-types'
import { Gap } from './gap'
import { clip, formatMinute, formatSpan, placed, startsIn } from './geometry'
import { NextStep } from './next-step'
import { useDrop, type Dragged } from './use-drop'
import { VisitCard } from './visit-card'

interface ColumnProps {
  day: DiaryDay
  column: DiaryColumn
  range: Span
  now: Slot
  startEvery: number
  isWeek: boolean
  hasNames: boolean
  onPhone: boolean
  open: Open
  dragged: Dragged | null
  drag: (dragged: Dragged | null) => void
}

/** Something in the column, with the minute by which the list orders it. */
type Entry = [start: number, element: ReactNode]

/** A shorter visit is drawn this long, so that its name can be read. */
const LEAST_MINUTES = 15

function unavailableTime({ day, column, range, open }: ColumnProps): Entry[] {
  const shade = (kind: string, words: string, spans: Span[]) =>
    clip(spans, range).map((span): Entry => [
      span.start,
      <p
        key={`${kind} ${span.start}`}
        className="diary-away"
        data-kind={kind}
        style={placed(span, range)}
      >
        <time>{formatSpan(span)}</time> <span>{words}</span>
      </p>,
    ])
  const whileOpen = (spans: Span[]) => day.open.flatMap((period) => clip(spans, period))
  const offDuty = outside(column.leave).flatMap((rest) => clip(column.offDuty, rest))
  const blocks = day.blocks.filter(
    ({ practitioner }) => !practitioner || practitioner === column.practitioner,
  )
  return [
    ...shade('closed', 'Closed', outside(day.open)),
    ...shade('off-duty', 'Not working', whileOpen(offDuty)),
    ...shade('leave', 'On leave', whileOpen(column.leave)),
    ...blocks.flatMap((block) =>
      clip([block], range).map((span): Entry => [
        span.start,
        <button
          key={block.id}
          type="button"
          className="diary-away"
          data-kind="block"
          aria-haspopup="dialog"
          style={placed(span, range)}
          onClick={() => open({ kind: 'block', block })}
        >
          <time>{formatSpan(block)}</time> <bdi>Blocked{block.reason && `: ${block.reason}`}</bdi>
        </button>,
      ]),
    ),
  ]
}

function gaps({ day: { date }, column, range, startEvery, isWeek, open }: ColumnProps): Entry[] {
  const { practitioner, name } = column
  // The shared column's free seats lie beside its visits, so each hour shows its own.
  const runs = practitioner
    ? column.gaps
    : startsIn(range, 60).flatMap((start) => clip(column.gaps, { start, end: start + 60 }))
  const where = [isWeek && ` on ${formatShortDay(date)}`, practitioner && name && ` with ${name}`]
  return runs.map((gap) => [
    gap.start,
    <Gap
      key={`gap ${gap.start}`}
      {...{ gap, range, startEvery }}
      label={[`Book ${formatMinute(gap.start)}`, ...where].filter(Boolean).join('')}
      onPress={(start) => open({ kind: 'gap', at: { date, time: toTime(start), practitioner } })}
    />,
  ])
}

function seatsInLanes({ day, column }: ColumnProps) {
  const all: (DiaryVisit | DiaryDay['holds'][number])[] = [
    ...day.visits.filter(takesPlace),
    ...day.holds,
  ]
  const spans = all
    .filter(({ practitioner }) => practitioner === column.practitioner)
    .map((seat) => {
      const { start, end } = occupiedSpan(seat.time, seat)
      return { seat, start, end: Math.max(end, start + LEAST_MINUTES) }
    })
  return inLanes(spans, column.practitioner ? [] : column.gaps)
}

function seats(laid: ReturnType<typeof seatsInLanes>, props: ColumnProps): Entry[] {
  const { day, range, now, isWeek, open, dragged, drag } = props
  return laid.flatMap(({ seat, ...span }) => {
    const end = span.start + Math.max(seat.minutes, LEAST_MINUTES)
    const style = placed({ ...span, end }, range)
    const card =
      'fullName' in seat ? (
        <VisitCard
          key={seat.id}
          {...{ visit: seat, style, open, drag }}
          isDragged={dragged?.visit.id === seat.id}
          step={
            !isWeek &&
            canArrive(seat, now.date) && <NextStep visit={seat} today={now.date} open={open} />
          }
        />
      ) : (
        <p key={seat.id} className="diary-hold actions" style={style}>
          <time>{formatMinute(span.start)}</time> <span>Held: someone is paying now</span>
          <ReleaseHolds date={day.date} time={seat.time} seat={seat.id}>
            Release
          </ReleaseHolds>
        </p>
      )
    const cleaning = end < span.end && (
      <i
        key={`${seat.id} cleaning`}
        className="diary-cleaning"
        style={placed({ ...span, start: end }, range)}
      >
        Cleaning
      </i>
    )
    return [card, cleaning].map((element): Entry => [span.start, element])
  })
}

function present({ day, range, now }: ColumnProps): Entry[] {
  const start = toMinutes(now.time)
  if (day.date !== now.date || start < range.start || start > range.end) return []
  const style = placed({ start, end: start }, range)
  return [[start, <i key="now" className="diary-now" style={style} title={formatMinute(start)} />]]
}

export function Column(props: ColumnProps) {
  const { day, column, range, startEvery, isWeek, hasNames, onPhone, open, dragged, drag } = props
  const { practitioner, name } = column
  // A visit can leave Unassigned, but not go back there.
  const accepted = practitioner || !dragged?.visit.practitioner ? dragged : null
  const { landing, handlers } = useDrop(accepted, range, startEvery, (visit, start) => {
    drag(null)
    const to = { date: day.date, time: toTime(start), practitioner }
    if (to.date !== visit.date || to.time !== visit.time || practitioner !== visit.practitioner)
      open({ kind: 'move', visit, to })
  })
  const laid = seatsInLanes(props)
  const entries = [unavailableTime(props), seats(laid, props), gaps(props), present(props)].flat()
  const mostLanes = Math.max(...laid.map(({ lanes }) => lanes))
  const Heading = isWeek ? 'h4' : 'h3'

  return (
    <section
      className="diary-column"
      data-on-phone={onPhone}
      style={mostLanes > 1 ? { minWidth: `calc(var(--lane) * ${mostLanes})` } : undefined}
      aria-label={[name, isWeek && formatShortDay(day.date)].filter(Boolean).join(', ') || 'Visits'}
    >
      {hasNames && (
        <Heading className="diary-column__name" title={name ?? undefined}>
          <bdi>{name}</bdi> {!isWeek && column.leave.length > 0 && <small>Leave</small>}
        </Heading>
      )}
      <div className="diary-track" {...handlers}>
        {entries.sort(([a], [b]) => a - b).map(([, element]) => element)}
        {landing && (
          <i className="diary-landing" style={placed(landing, range)}>
            {formatMinute(landing.start)}
          </i>
        )}
      </div>
    </section>
  )
}
