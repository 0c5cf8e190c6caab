'use client'

import Link from 'next/link'
import { useEffect, useState } from 'react'
import { describeTimes } from '@/content/waitlist'
import type { BookingPreset } from '@/domain/booking/booking-form'
import type { ServiceChoice } from '@/domain/catalogue/service'
import { formatDay } from '@/domain/clinic-time'
import { BookingCard } from '@/features/booking/booking-card'
import type { BookingSetup } from '@/features/booking/booking-setup'
import { FlowWhenNear } from '@/features/booking/flow-when-near'
import { useLinkToken } from '@/features/booking/manage/use-link-token'
import { api, refusalOf, type Outputs } from '@/trpc/client'
import { button } from '@/ui/controls/button'
import { Notice } from '@/ui/controls/notice'

type Entry = Outputs['waitlist']['status']

interface WaitlistEntryProps {
  setup: BookingSetup
  services: ServiceChoice[]
}

const NOT_LOADED = 'This page did not load. Please check your connection, and reload it.'

function aboutTheDay({ times, bookableOnline, offered }: Entry['days'][number]) {
  if (!bookableOnline) return 'This cannot be booked online now. Please call the clinic.'
  if (times.length > 0) return `Free when you opened this page: ${describeTimes(times)}.`
  return offered ? 'The time that had freed is no longer free.' : 'No time is free at the moment.'
}

function presetOf({ days, email, ...details }: Entry): BookingPreset {
  const day = days.find(({ times }) => times.length > 0)
  const slot = day && { date: day.date, time: day.times[0] }
  return { ...details, ...slot, email: email ?? '', noEmail: !email }
}

const Ended = ({ children }: { children: string }) => (
  <Notice role="status" className="justify-items-start">
    <p>{children}</p>
    <Link href="/booking" prefetch={false} className="link text-forest">
      See the free times
    </Link>
  </Notice>
)

function LoadedEntry({ token, ...flow }: WaitlistEntryProps & { token: string }) {
  const [entry, setEntry] = useState<Entry>()
  const [problem, setProblem] = useState('')
  const [leaving, setLeaving] = useState<'sending' | 'failed' | 'done'>()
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
    return <Ended>You have left this wait-list. Any booking that you have made stands.</Ended>
  if (problem) return <Ended>{problem}</Ended>
  if (!entry) return <p role="status">Loading…</p>
  return (
    <>
      <Notice className="justify-items-start wrap-anywhere">
        <p className="font-semibold">{entry.service}</p>
        {entry.days.map((day) => (
          <p key={day.date}>
            <strong>{formatDay(day.date)}.</strong> {aboutTheDay(day)}
          </p>
        ))}
        <p className="text-sm">
          A free time goes to whoever books it first. You keep your place on the list until you
          book, leave it, or the day passes. If you have booked, there is nothing more to do.
        </p>
        <button
          type="button"
          disabled={leaving === 'sending'}
          onClick={leave}
          className={button('outline', 'bg-paper')}
        >
          Leave the wait-list
        </button>
        {leaving === 'failed' && (
          <p role="alert" className="font-semibold text-clay">
            That did not reach us. Please check your connection and try again.
          </p>
        )}
      </Notice>
      {flow.services.some(({ label }) => label === entry.service) && (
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
      <h1 className="text-title">Wait-list</h1>
      {token && <LoadedEntry key={token} token={token} {...props} />}
      {token === '' && <Ended>Please open the whole link from your message.</Ended>}
    </div>
  )
}
