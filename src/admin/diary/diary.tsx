'use client'

import { useState } from 'react'
import { ReleaseHolds } from '@/admin/booking/release-holds'
import { takesPlace } from '@/domain/appointments/desk'
import { formatShortDay } from '@/domain/clinic-time'
import { toTime } from '@/domain/schedule/spans'
import { columnKey, ColumnPicker } from './column-picker'
import { DiaryDialogs } from './dialogs/diary-dialogs'
import type { DiaryProps, Opened } from './diary-types'
import { hoursShown } from './geometry'
import { Grid } from './grid'
import { VisitCard } from './visit-card'

/** A time grid on a wide screen; the same elements are a list on a phone and on paper. */
export function Diary(props: DiaryProps) {
  const { days, own } = props
  const [opened, open] = useState<Opened | null>(null)
  const [picked, pick] = useState<string | null>()

  const names = new Map(
    days.flatMap(({ columns }) => columns.map((each) => [columnKey(each), each.name])),
  )
  const only = picked && names.has(picked) ? picked : null
  // Until someone is picked, a practitioner's phone lists their own visits.
  const onPhone = picked === undefined && own && names.has(own) ? own : only
  const range = hoursShown(days)
  const day = days.length === 1 ? days[0] : undefined
  const setAside = days.flatMap(({ visits }) => visits.filter((visit) => !takesPlace(visit)))

  return (
    <>
      <div className="diary-tools">
        {range && names.size > 1 && <ColumnPicker {...{ days, names, only, onPhone, pick }} />}
        {day && day.holds.length > 1 && (
          <p className="actions diary-holds">
            <span>{day.holds.length} seats are held and not yet paid for</span>
            <ReleaseHolds date={day.date}>{`Release all ${day.holds.length}`}</ReleaseHolds>
          </p>
        )}
        {range && setAside.length > 0 && (
          <a className="quiet diary-tools__aside" href="#not-in-the-diary">
            {setAside.length} not in the diary
          </a>
        )}
      </div>
      {range && <Grid {...props} {...{ range, only, onPhone, open }} />}
      {range && day && (
        <p className="actions diary-footnote">
          <button
            type="button"
            onClick={() =>
              open({
                kind: 'new-block',
                at: { date: day.date, time: toTime(range.start), practitioner: null },
              })
            }
          >
            Block time
          </button>
        </p>
      )}
      {!range && !day && <p className="desk-note">The clinic is closed all this week.</p>}
      {setAside.length > 0 && (
        <section className="diary-aside" aria-labelledby="not-in-the-diary">
          <h3 id="not-in-the-diary">Not in the diary</h3>
          {setAside.map((visit) => (
            <VisitCard key={visit.id} visit={visit} open={open}>
              {[!day && formatShortDay(visit.date), visit.withWhom].filter(Boolean).join(' · ')}
            </VisitCard>
          ))}
        </section>
      )}
      {opened && <DiaryDialogs {...props} opened={opened} open={open} />}
    </>
  )
}
