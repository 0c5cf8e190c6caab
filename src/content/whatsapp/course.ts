import { whatsAppLink } from '@/domain/clinic'
import { formatSlot } from '@/domain/clinic-time'
import { describePlace } from '@/domain/courses/course'
import { manageLink } from '@/domain/messages/mail'
import type { Slot } from '@/domain/schedule/timetable'
import type { Sender } from './desk'

interface Course {
  fullName: string
  phone: string
  visits: number
}

/** One message with every date, which the desk sends by hand. */
export function seriesWhatsApp(
  { fullName, phone, visits: of }: Course,
  upcoming: (Slot & { token: string; courseVisit: number | null })[],
  { name, siteUrl }: Sender,
) {
  const lines = upcoming.map(
    (each) =>
      `${describePlace({ visit: each.courseVisit, of })}: ${formatSlot(each)}\n${manageLink(siteUrl, each.token)}`,
  )
  const greeting = `Hello ${fullName}, this is ${name}. These are your next visits. Each link lets you see or change that one.`
  return whatsAppLink(phone, [greeting, ...lines].join('\n\n'))
}
