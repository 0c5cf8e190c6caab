import { Link } from '@payloadcms/ui'
import { DayClosing } from '@/admin/money/day-closing'
import { Takings } from '@/admin/money/takings'
import { WaitlistCalls, WaitlistFootnote } from '@/admin/waitlist/diary-notes'
import type { ClinicView } from '@/domain/clinic'
import {
  addDays,
  clinicClock,
  eachDay,
  formatDay,
  formatShortDay,
  weekdayIndex,
} from '@/domain/clinic-time'
import { sunnahDayOf } from '@/domain/schedule/sunnah-days'
import type { Deps } from '@/server/deps'
import { readDeskDays } from '@/server/desk/diary/read-desk-days'
import { readBilling } from '@/server/money/bills/read-dues'
import { countWaitingFor } from '@/server/waitlist/read-waitlist'
import { handlesMoney, type Account } from '@/domain/staff/roles'
import { DateBar } from './date-bar'
import { Diary } from './diary'
import { SunnahMark } from './sunnah-mark'

interface DiaryPageProps {
  deps: Deps
  clinic: ClinicView
  view: 'day' | 'week'
  date: string
  account: Account
}

export async function DiaryPage({ deps, clinic, view, date, account }: DiaryPageProps) {
  const isWeek = view === 'week'
  const first = isWeek ? addDays(date, -weekdayIndex(date)) : date
  const last = isWeek ? addDays(first, 6) : date
  const { days, team, booksBySunnahDays } = await readDeskDays(deps, first, last)
  const withBill =
    handlesMoney(account) &&
    (await readBilling(
      deps,
      days.flatMap(({ visits }) => visits),
    ))
  const now = clinicClock(deps.now())
  const sunnahDay = (day: string) => sunnahDayOf(day, clinic.hijriAdjustment)
  const nextSunnahDate =
    booksBySunnahDays && eachDay(addDays(last, 1), addDays(last, 30)).find(sunnahDay)
  const day = isWeek ? undefined : days[0]
  const waitlist = day && (await countWaitingFor(deps, date))
  const title = isWeek
    ? `Week of ${formatDay(first)}`
    : `${date === now.date ? 'Today, ' : ''}${formatDay(date)}`
  const exception = day?.open.length ? ', except for services with their own hours' : ''
  const note = [day?.closed && `The clinic is closed on this day${exception}.`, day?.note]
    .filter(Boolean)
    .join(' ')

  return (
    <>
      <DateBar view={view} date={date} today={now.date} title={title}>
        {day && <SunnahMark day={sunnahDay(date)} />}
      </DateBar>
      {note && <p className="desk-note">{note}</p>}
      {waitlist && <WaitlistCalls date={date} count={waitlist.toCall} />}
      <Diary
        days={days.map((each) => ({
          ...each,
          visits: withBill ? each.visits.map(withBill) : each.visits,
          sunnahDay: sunnahDay(each.date),
        }))}
        team={team.map(({ id, name, sex, services }) => ({ id, name, sex, services }))}
        own={team.find((each) => each.account === account?.id)?.id}
        now={now}
        startEvery={clinic.startEveryMinutes}
        sender={{
          name: clinic.name,
          siteUrl: clinic.siteUrl,
          feePaise: clinic.feePaise,
          whatsAppConsent: clinic.whatsAppConsent,
        }}
      />
      {waitlist && <WaitlistFootnote date={date} count={waitlist.waiting} />}
      {nextSunnahDate && (
        <p className="quiet diary-footnote">
          The next Sunnah day is{' '}
          <Link href={`/admin?view=${view}&date=${nextSunnahDate}`} prefetch={false}>
            {formatShortDay(nextSunnahDate)}
          </Link>
          . It may shift by a day with the sighting of the moon.
        </p>
      )}
      {day && handlesMoney(account) && <Takings date={date} takings={day.takings} />}
      {day && handlesMoney(account) && date <= now.date && (
        <DayClosing deps={deps} date={date} takings={day.takings} />
      )}
    </>
  )
}
