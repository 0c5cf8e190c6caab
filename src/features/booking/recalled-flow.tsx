import { useEffect, useState, type ReactNode } from 'react'
import type { Remembered } from '@/domain/booking-view'
import { api } from '@/trpc/client'
import { BookingFlow, type BookingFlowProps } from './booking-flow'

export type RecalledFlowProps = Omit<BookingFlowProps, 'remembered'>

/** On a cached page the server cannot know the visitor, so the browser asks what it was doing. */
export function RecalledFlow({ waiting, ...flow }: RecalledFlowProps & { waiting: ReactNode }) {
  const [remembered, setRemembered] = useState<Remembered>()
  useEffect(() => {
    api.booking.recall.mutate().then(setRemembered, () => setRemembered({ kind: 'nothing' }))
  }, [])
  return remembered ? <BookingFlow {...flow} remembered={remembered} /> : waiting
}
