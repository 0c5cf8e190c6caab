'use client'

import { callRest } from '@/admin/use-action'
import { formatSlot } from '@/domain/clinic-time'
import type { Slot } from '@/domain/schedule/timetable'
import { Popup } from '@/admin/desk/popup'
import { QuickForm } from './quick-form'

export function WalkIn({ slot, services }: { slot: Slot; services: string[] }) {
  return (
    <Popup label="Book" title={formatSlot(slot)}>
      {(close) => (
        <QuickForm
          label="Book this time"
          done="Appointment booked"
          failed="Failed to book"
          onDone={close}
          save={(values) => callRest('POST', 'appointments', { ...values, ...slot })}
        >
          <label>
            Name
            <input name="fullName" required autoComplete="off" />
          </label>
          <label>
            Phone
            <input name="phone" type="tel" required autoComplete="off" />
          </label>
          <label>
            Service
            <select name="service" defaultValue="Not decided Yet">
              {services.map((service) => (
                <option key={service}>{service}</option>
              ))}
            </select>
          </label>
        </QuickForm>
      )}
    </Popup>
  )
}
