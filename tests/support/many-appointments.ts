import { addDays } from '@/domain/clinic-time'
import { searchKeysOf } from '@/domain/appointments/search-keys'

/** Past visits, twelve a day going back from `before`. Numbers from `from` up to `to`. */
export function manyAppointments(before, from, to) {
  return Array.from({ length: to - from }, (_, offset) => {
    const index = from + offset
    const date = addDays(before, -1 - Math.floor(index / 12))
    const person = {
      fullName: `Patient N${index}`,
      phone: `+91${9000000000 + index}`,
      reference: `R${index}`,
    }
    const createdAt = new Date(date)
    return {
      ...person,
      ...{
        date,
        time: `${String(9 + (index % 12)).padStart(2, '0')}:00`,
        service: 'Cupping Therapy',
        status: 'completed',
        source: 'desk',
      },
      ...{
        token: `token-${index}`,
        revision: 1,
        searchKeys: searchKeysOf(person),
        createdAt,
        updatedAt: createdAt,
      },
    }
  })
}
