'use client'

import { useQuery } from '@tanstack/react-query'
import { CalendarDays, Search } from 'lucide-react'
import Link from 'next/link'
import { toast } from 'sonner'
import { isAppointment, type ManagedBooking } from '@/domain/booking/booking-view'
import type { ClinicView } from '@/domain/clinic'
import { formatSlot } from '@/domain/clinic-time'
import { api, refusalOf } from '@/trpc/client'
import { trpc, TrpcProvider } from '@/trpc/react'
import { button } from '@/ui/controls/button'
import { CallAndWhatsApp } from '@/ui/clinic/call-and-whatsapp'
import { OutcomeFrame } from '@/ui/layout/outcome-frame'
import { saveFile } from '@/ui/controls/save-file'
import { Toaster } from '@/ui/controls/toaster'
import { useFragmentToken } from '@/ui/controls/use-fragment'
import { AppointmentFacts } from '@/features/booking/confirmation/appointment-facts'
import { ChangeBooking } from './change-booking'
import { headline } from '@/features/booking/confirmation/headline'
import { Receipt } from '@/features/booking/confirmation/receipt'
import { WhatsNext } from '@/features/booking/confirmation/whats-next'

const REFUND_POLL_MS = 5000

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
}: {
  clinic: ClinicView
  token: string
  booking: ManagedBooking
}) {
  const standing = booking.status === 'confirmed' && !booking.hitByClosure
  const words = headline(booking) ?? {
    title: booking.payment ? 'Your appointment' : 'Booking Confirmed!',
    lead: formatSlot(booking),
  }
  return (
    <OutcomeFrame icon={<CalendarDays size={26} />} {...words}>
      <AppointmentFacts booking={booking} />
      {(booking.status === 'confirmed' || booking.status === 'pending') && (
        <ChangeBooking {...{ clinic, token, booking }} />
      )}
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
      {booking.payment ? (
        <Receipt clinic={clinic} payment={booking.payment} />
      ) : (
        standing && <WhatsNext paid={false} />
      )}
      <p className="flex flex-wrap justify-center gap-x-8 gap-y-2 print:hidden">
        <Link href="/booking" prefetch={false} className="link">
          Book Another Appointment
        </Link>
        <Link href="/account" prefetch={false} className="link">
          All my appointments
        </Link>
      </p>
    </OutcomeFrame>
  )
}

function Lookup({ clinic }: { clinic: ClinicView }) {
  const fragment = useFragmentToken()
  // The confirmation screen links here without the token, which its advertising tag must not see.
  const remembered = useQuery({
    queryKey: ['remembered-token'],
    queryFn: () => api.booking.rememberedToken.mutate(),
    enabled: fragment === '',
  })
  const token = fragment || remembered.data || ''
  const { data: booking, error } = trpc.booking.status.useQuery(
    { token },
    {
      enabled: !!token,
      staleTime: 0,
      refetchOnWindowFocus: true,
      refetchInterval: ({ state: { data } }) =>
        data && isAppointment(data) && data.payment?.state === 'refund-owed'
          ? REFUND_POLL_MS
          : false,
    },
  )
  if (booking && isAppointment(booking)) return <Booking {...{ clinic, token, booking }} />

  const failure = error ?? remembered.error
  if (!failure && !booking && (token || remembered.data !== null)) {
    return (
      <p role="status" className="min-h-dvh py-20 text-center font-display text-2xl text-forest">
        Opening your booking…
      </p>
    )
  }
  const unreachable = failure && refusalOf(failure)?.code !== 'NOT_FOUND'
  return (
    <OutcomeFrame
      icon={<Search size={26} />}
      title={unreachable ? 'Your booking did not load' : 'We could not find this booking'}
      lead={
        unreachable
          ? 'Please check your connection and reload the page.'
          : 'Please open the whole link from your email or WhatsApp message.'
      }
    >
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

export function ManageBooking({ clinic }: { clinic: ClinicView }) {
  return (
    <TrpcProvider>
      <Toaster visible={1} />
      <Lookup clinic={clinic} />
    </TrpcProvider>
  )
}
