'use client'

import { CalendarDays, Check, Search } from 'lucide-react'
import Link from 'next/link'
import { useState } from 'react'
import { toast } from 'sonner'
import { isAwaited } from '@/domain/appointments/visit-state'
import { pollDelay } from '@/domain/booking/polling'
import { isAppointment, type ManagedBooking } from '@/domain/booking/booking-view'
import type { ClinicView } from '@/domain/clinic'
import { formatSlot } from '@/domain/clinic-time'
import { goesOnAfter } from '@/domain/courses/course'
import { api, refusalOf } from '@/trpc/client'
import { trpc, TrpcProvider } from '@/trpc/react'
import { button } from '@/ui/controls/button'
import { CallAndWhatsApp } from '@/ui/clinic/call-and-whatsapp'
import { OutcomeFrame } from '@/ui/layout/outcome-frame'
import { saveFile } from '@/ui/controls/save-file'
import { Toaster } from '@/ui/controls/toaster'
import { ReloadWhenStale } from '@/ui/controls/reload-when-stale'
import { AppointmentFacts } from '@/features/booking/confirmation/appointment-facts'
import { FeeOutcome } from '@/features/booking/payment/fee-outcome'
import { PayRequestedFee } from '@/features/booking/payment/pay-requested-fee'
import { BookingHealthForm } from '@/features/booking/screening/booking-health-form'
import { ChangeBooking } from './change-booking'
import type { News } from './change-dialogs'
import { useLinkToken } from './use-link-token'
import { headline } from '@/features/booking/confirmation/headline'
import { Receipt } from '@/features/booking/confirmation/receipt'
import { SaveLink } from '@/features/booking/confirmation/save-link'
import { WhatsNext } from '@/features/booking/confirmation/whats-next'

/** Made in the browser, since a link to the file would have the token in its address. */
async function downloadCalendarFile(token: string) {
  try {
    saveFile('appointment.ics', 'text/calendar', await api.booking.calendarFile.query({ token }))
  } catch {
    toast.error('The calendar file could not be made. Please try again.')
  }
}

function Booking({
  clinic,
  token,
  booking,
  onChanged,
  onAnswered,
}: {
  clinic: ClinicView
  token: string
  booking: ManagedBooking
  onChanged: (news: News) => Promise<void>
  onAnswered: () => void
}) {
  const standing = booking.state === 'upcoming'
  const words = headline(booking) ?? {
    title: booking.payment ? 'Your appointment' : 'Booking Confirmed!',
    lead: formatSlot(booking),
  }
  return (
    <OutcomeFrame icon={<CalendarDays size={26} />} {...words}>
      {booking.feeRequest ? (
        <PayRequestedFee key={token} {...{ clinic, token, booking }} request={booking.feeRequest} />
      ) : (
        <FeeOutcome booking={booking} />
      )}
      <AppointmentFacts booking={booking} />
      {booking.healthForm && booking.state !== 'closed' && (
        <BookingHealthForm
          key={token}
          token={token}
          answered={booking.healthForm === 'answered'}
          onSent={onAnswered}
        />
      )}
      {isAwaited(booking.state) && <ChangeBooking {...{ clinic, token, booking, onChanged }} />}
      {standing && (
        <div className="grid gap-3 sm:grid-cols-2 print:hidden">
          <button
            type="button"
            onClick={() => void downloadCalendarFile(token)}
            className={button('outline')}
          >
            Add to calendar
          </button>
          <a
            href={clinic.directionsUrl}
            target="_blank"
            rel="noreferrer"
            className={button('outline')}
          >
            Get directions
          </a>
        </div>
      )}
      {!booking.hasEmail && isAwaited(booking.state) && (
        <SaveLink reference={booking.reference} token={token} />
      )}
      <Receipt clinic={clinic} booking={booking} />
      {booking.imported?.uncheckedFee && (
        <p>
          You paid a fee on our earlier website. It cannot be refunded from this page, so if you
          cancel, please speak to the clinic about it.
        </p>
      )}
      {standing && !booking.payment && !booking.imported && (
        <WhatsNext paid={false} booking={booking} />
      )}
      <p className="flex flex-wrap justify-center gap-x-8 gap-y-2 print:hidden">
        {goesOnAfter(booking.course) ? (
          <a href={clinic.phone ? `tel:${clinic.phone.e164}` : '/contact'} className="link">
            Call us about your course
          </a>
        ) : (
          <Link href="/booking" prefetch={false} className="link">
            Book Another Appointment
          </Link>
        )}
        {booking.hasEmail && (
          <Link href="/account" prefetch={false} className="link">
            All my appointments
          </Link>
        )}
      </p>
    </OutcomeFrame>
  )
}

interface ManageBookingProps {
  clinic: ClinicView
  /** From this browser's cookies or sign-in, for a link that has no token. */
  knownToken: string | null
}

function Lookup({ clinic, knownToken }: ManageBookingProps) {
  const linked = useLinkToken()
  const token = linked === '' ? (knownToken ?? '') : (linked ?? '')
  const utils = trpc.useUtils()
  const {
    data: booking,
    error,
    dataUpdatedAt,
    isFetching,
  } = trpc.booking.status.useQuery(
    { token },
    {
      enabled: !!token,
      staleTime: 0,
      refetchOnWindowFocus: true,
      refetchInterval: ({ state: { data, dataUpdateCount, errorUpdateCount } }) =>
        data && isAppointment(data) && data.payment?.state === 'refund-owed'
          ? pollDelay(dataUpdateCount + errorUpdateCount)
          : false,
    },
  )

  // A change went through, but the page could not be read again: what it holds is out of date.
  const [unread, setUnread] = useState<{ news: News; staleAt: number }>()
  async function onChanged(news: News) {
    try {
      utils.booking.status.setData({ token }, await api.booking.status.query({ token }))
      toast.success(news.title)
    } catch {
      setUnread({ news, staleAt: dataUpdatedAt })
    }
  }
  if (unread?.staleAt === dataUpdatedAt) {
    return (
      <OutcomeFrame icon={<Check size={28} />} {...unread.news}>
        <p>The rest of your booking did not load. Please check your connection.</p>
        <button
          type="button"
          onClick={() => void utils.booking.status.invalidate()}
          disabled={isFetching}
          className={button('outline')}
        >
          {isFetching ? 'Loading…' : 'Try again'}
        </button>
      </OutcomeFrame>
    )
  }

  const onAnswered = () => {
    utils.booking.status.setData(
      { token },
      (shown) => shown && { ...shown, healthForm: 'answered' },
    )
  }

  // A link that staff have replaced stops working in a tab that is already open, too.
  const gone = refusalOf(error)?.code === 'NOT_FOUND'
  if (booking && isAppointment(booking) && !gone)
    return <Booking {...{ clinic, token, booking, onChanged, onAnswered }} />

  if (!error && !booking && (token || linked === null)) {
    return (
      <p role="status" className="min-h-dvh py-20 text-center font-display text-2xl text-forest">
        Opening your booking…
      </p>
    )
  }
  const unreachable = error && !gone
  return (
    <OutcomeFrame
      icon={<Search size={26} />}
      title={unreachable ? 'Your booking did not load' : 'We could not find this booking'}
      lead={
        unreachable
          ? 'Please check your connection and reload the page.'
          : 'Please open the whole link from your latest email or WhatsApp message. If you have lost it, the clinic can send it again.'
      }
    >
      {gone && <FeeOutcome booking={null} />}
      <CallAndWhatsApp
        phone={clinic.phone}
        message="Hello, I would like to ask about my booking."
      />
      <Link href="/account" prefetch={false} className="link">
        Find my appointments by email
      </Link>
    </OutcomeFrame>
  )
}

export function ManageBooking(props: ManageBookingProps) {
  return (
    <TrpcProvider>
      <Toaster visible={1} />
      <ReloadWhenStale />
      <Lookup {...props} />
    </TrpcProvider>
  )
}
