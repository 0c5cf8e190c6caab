import { seenAs } from '@/domain/appointments/appointment'
import type { DeskVisit } from '@/domain/appointments/desk'

export const changeOf = (appointment: DeskVisit, data: object) => [
  {
    method: 'PATCH',
    path: `appointments/${appointment.id}`,
    data: { ...data, seenAs: seenAs(appointment) },
  },
]
