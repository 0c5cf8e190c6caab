import { useEffect, useState, type ReactNode } from 'react'
import type { Remembered } from '@/domain/booking/booking-view'
import { api } from '@/trpc/client'
import { BookingFlow, type BookingFlowProps } from './booking-flow'

export type RecalledFlowProps = Omit<BookingFlowProps, 'remembered'>

/** On a cached page the server cannot know the visitor, so the browser asks what it was doing. With no answer there is no form: it might be paying twice. */
export function RecalledFlow({ waiting, ...flow }: RecalledFlowProps & { waiting: ReactNode }) {
  const [remembered, setRemembered] = useState<Remembered>()
  useEffect(() => {
    api.booking.recall.mutate().then(setRemembered, () => undefined)
  }, [])
  return remembered ? <BookingFlow {...flow} remembered={remembered} /> : waiting
}
