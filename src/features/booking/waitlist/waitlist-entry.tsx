'use client'

import clsx from 'clsx'
import Link from 'next/link'
import { useEffect, useState, type ComponentProps } from 'react'
import { describeTimes } from '@/content/waitlist'
import type { BookingPreset } from '@/domain/booking/booking-form'
import type { ServiceChoice } from '@/domain/catalogue/service'
import { formatDay, formatTime } from '@/domain/clinic-time'
import { describePreference } from '@/domain/schedule/preference'
import { BookingCard } from '@/features/booking/booking-card'
import type { BookingSetup } from '@/features/booking/booking-setup'
import { FlowWhenNear } from '@/features/booking/flow-when-near'
import { useLinkToken } from '@/features/booking/manage/use-link-token'
import { api, refusalOf, type Outputs } from '@/trpc/client'
import { button } from '@/ui/controls/button'

type Entry = Outputs['waitlist']['status']

interface WaitlistEntryProps {
  setup: BookingSetup
  services: ServiceChoice[]
}

const NOT_LOADED = 'This page did not load. Please check your connection, and reload it.'

function aboutTheDay({ times, closed, unstaffed, bookableOnline, offered }: Entry['days'][number]) {
  if (closed) return 'We are closed that day for this service.'
  if (unstaffed) return 'Nobody who could see you is at work that day.'
  if (!bookableOnline) return 'This cannot be booked online now. Please call the clinic.'
  if (times.length > 0) return `Free when you opened this page: ${describeTimes(times)}`
  return offered ? 'Sorry, the time that had freed is no longer free.' : 'No time is free yet.'
}

/** A day that they were told of comes before any other. */
function firstFree({ days }: Entry) {
  const free = days.filter(({ times }) => times.length > 0)
  const day = free.find(({ offered }) => offered) ?? free[0]
  return day && { date: day.date, time: day.times[0] }
}

function presetOf(entry: Entry): BookingPreset {
  const { fullName, phone, email, service, practitioner } = entry
  return {
    ...{ fullName, phone, service, practitioner, ...firstFree(entry) },
    ...{ email: email ?? '', noEmail: !email },
  }
}

const Heading = ({ title, children }: { title: string; children: string }) => (
  <div role="status">
    <p className="eyebrow">Wait-list</p>
    <h1 className="mt-2 text-title">{title}</h1>
    <p className="mt-2 max-w-xl text-muted">{children}</p>
  </div>
)

const Ended = (words: ComponentProps<typeof Heading>) => (
  <>
    <Heading {...words} />
    <Link href="/booking" prefetch={false} className={button('outline', 'justify-self-start')}>
      See the free times
    </Link>
  </>
)

const Booked = ({ reference, date, time }: NonNullable<Entry['booked']>) => (
  <>
    <Heading title="You have booked">
      {`${formatDay(date)} at ${formatTime(time)}. You are no longer on this wait-list.`}
    </Heading>
    <a
      href={`/booking/success?ref=${reference}`}
      className={button('primary', 'justify-self-start')}
    >
      See your booking
    </a>
  </>
)

function LoadedEntry({ token, ...flow }: WaitlistEntryProps & { token: string }) {
  const [entry, setEntry] = useState<Entry>()
  const [problem, setProblem] = useState('')
  const [leaving, setLeaving] = useState<'sending' | 'failed' | 'done'>()
  const [booksAnotherDay, setBooksAnotherDay] = useState(false)
  useEffect(() => {
    api.waitlist.status
      .query({ token })
      .then(setEntry, (error: unknown) => setProblem(refusalOf(error)?.message ?? NOT_LOADED))
  }, [token])
  function leave() {
    setLeaving('sending')
    api.waitlist.leave.mutate({ token }).then(
      () => setLeaving('done'),
      () => setLeaving('failed'),
    )
  }

  if (leaving === 'done')
    return (
      <Ended title="You have left this wait-list">Any booking that you have made stands.</Ended>
    )
  if (problem) return <Ended title="We could not open this">{problem}</Ended>
  if (!entry) return <p role="status">Loading…</p>

  if (entry.booked) return <Booked {...entry.booked} />

  const isFree = !!firstFree(entry)
  const isOnline = flow.services.some(({ label }) => label === entry.service)
  const withWhom = describePreference(entry.practitioner, flow.setup.practitioners)
  return (
    <>
      {isFree ? (
        <Heading title="A time is free">
          It goes to whoever books it first. The form below is filled in for you.
        </Heading>
      ) : (
        <Heading title="Nothing to book just now">
          You keep your place until you book, leave the list, or the day passes. If you have booked,
          there is nothing more to do.
        </Heading>
      )}
      <section
        aria-label="What you asked for"
        className="rounded-2xl bg-sage px-5 py-4 leading-snug wrap-anywhere sm:px-7"
      >
        <h2 className="text-xl">{[entry.service, withWhom].filter(Boolean).join(' · ')}</h2>
        <dl className="divide-y divide-forest/15 border-b border-forest/15">
          {entry.days.map((day) => (
            <div key={day.date} className="py-3">
              <dt className="font-semibold text-forest">{formatDay(day.date)}</dt>
              <dd className={clsx(day.times.length === 0 && 'text-muted')}>{aboutTheDay(day)}</dd>
            </div>
          ))}
        </dl>
        <button
          type="button"
          disabled={leaving === 'sending'}
          onClick={leave}
          className="link mt-1 min-h-11 text-forest"
        >
          Leave the wait-list
        </button>
        {leaving === 'failed' && (
          <p role="alert" className="font-semibold text-clay">
            That did not reach us. Please check your connection and try again.
          </p>
        )}
      </section>
      {isOnline && !isFree && !booksAnotherDay && (
        <button
          type="button"
          onClick={() => setBooksAnotherDay(true)}
          className={button('outline', 'sm:justify-self-start')}
        >
          Book another day instead
        </button>
      )}
      {isOnline && (isFree || booksAnotherDay) && (
        <BookingCard>
          <FlowWhenNear {...flow} preset={presetOf(entry)}>
            <Link href="/booking" prefetch={false} className="link">
              If the form does not appear, open the booking page
            </Link>
          </FlowWhenNear>
        </BookingCard>
      )}
    </>
  )
}

/** The page behind an entry's link: what is free, the filled-in form, and the way to leave. */
export function WaitlistEntry(props: WaitlistEntryProps) {
  const token = useLinkToken()
  return (
    <div className="page-width grid min-h-dvh max-w-3xl grid-cols-1 content-start gap-6 pt-7 pb-14 sm:pt-12">
      {token && <LoadedEntry key={token} token={token} {...props} />}
      {token === '' && (
        <Ended title="Part of the link is missing">
          Please open the whole link from your message.
        </Ended>
      )}
    </div>
  )
}
