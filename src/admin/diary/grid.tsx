import { Link } from '@payloadcms/ui'
import { useEffect, useRef, useState } from 'react'
import { takesPlace } from '@/domain/appointments/desk'
import { formatShortDay } from '@/domain/clinic-time'
import { toMinutes, type Span } from '@/domain/schedule/spans'
import { Column } from './column'
import { columnKey } from './column-picker'
import type { DiaryDay, DiaryProps, Open } from './diary-types'
import { formatMinute, startsIn } from './geometry'
import { SunnahMark } from './sunnah-mark'
import type { Dragged } from './use-drop'

interface GridProps extends DiaryProps {
  range: Span
  only: string | null
  onPhone: string | null
  open: Open
}

const isShut = ({ open, visits, holds }: DiaryDay) =>
  open.length + holds.length === 0 && !visits.some(takesPlace)

/** Brings the present into view, or else the first visit, when the dates change. */
function useOpeningScroll(first: string | undefined, isWeek: boolean) {
  const ref = useRef<HTMLDivElement>(null)
  useEffect(() => {
    const grid = ref.current
    const today = grid?.querySelector<HTMLElement>('.diary-day[data-today=true]')
    const now = grid?.querySelector<HTMLElement>('.diary-now')
    const visits = [...(grid?.querySelectorAll<HTMLElement>('.diary-visit') ?? [])]
    const top = now?.offsetTop ?? Math.min(...visits.map(({ offsetTop }) => offsetTop))
    const hour = grid?.querySelector('li')
    const height = hour?.offsetHeight || 1
    grid?.scrollTo({
      top: (Math.floor(top / height) - 1) * height,
      left: (today?.offsetLeft ?? 0) - (hour?.offsetWidth ?? 0),
    })
  }, [first, isWeek])
  return ref
}

export function Grid({ days, range, only, onPhone, now, startEvery, open }: GridProps) {
  const isWeek = days.length > 1
  const [dragged, drag] = useState<Dragged | null>(null)
  const ref = useOpeningScroll(days[0]?.date, isWeek)
  const present = days.some(({ date }) => date === now.date) ? toMinutes(now.time) : -1
  const hasNames = days.some(({ columns }) => columns.some(({ name }) => name))

  return (
    <div
      ref={ref}
      className="diary"
      data-week={isWeek}
      data-names={hasNames}
      data-everyone={!onPhone}
    >
      <div
        className="diary-sheet"
        // A visit that a refresh took away while it was dragged never reports the drag's end.
        onMouseMove={({ buttons }) => dragged && buttons === 0 && drag(null)}
      >
        <ol className="diary-hours" aria-hidden>
          {startsIn(range, 60).map((hour) => (
            <li key={hour}>
              {formatMinute(hour).replace(/^0|:00/g, '')}
              {hour <= present && present < hour + 60 && (
                <b style={{ top: `${((present - hour) / 60) * 100}%` }}>
                  {formatMinute(present).replace(/^0| .M/g, '')}
                </b>
              )}
            </li>
          ))}
        </ol>
        {days.map((day) => {
          const columns = isShut(day)
            ? []
            : day.columns.filter((column) => !only || columnKey(column) === only)
          return (
            <section
              key={day.date}
              className="diary-day"
              data-today={day.date === now.date}
              style={{ flexGrow: columns.length }}
            >
              {isWeek && (
                <h3>
                  <span>
                    <Link href={`/admin?date=${day.date}`} prefetch={false}>
                      {formatShortDay(day.date)}
                    </Link>
                    <SunnahMark day={day.sunnahDay} />
                    {day.note && columns.length > 0 && <small title={day.note}>{day.note}</small>}
                  </span>
                </h3>
              )}
              <div className="diary-columns">
                {columns.map((column) => (
                  <Column
                    key={columnKey(column)}
                    onPhone={!onPhone || columnKey(column) === onPhone}
                    {...{
                      day,
                      column,
                      range,
                      now,
                      startEvery,
                      isWeek,
                      hasNames,
                      open,
                      dragged,
                      drag,
                    }}
                  />
                ))}
                {columns.length === 0 && (
                  <p className="diary-shut">{isShut(day) ? (day.note ?? 'Closed') : 'No visits'}</p>
                )}
              </div>
            </section>
          )
        })}
      </div>
    </div>
  )
}
