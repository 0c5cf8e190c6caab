import { CHAT_MESSAGE } from '@/content/chat'
import type { ClinicView } from '@/domain/clinic'
import { describeTimetable } from '@/domain/schedule/opening-hours'
import { CallAndWhatsApp } from '@/ui/clinic/call-and-whatsapp'
import { ContactLines } from '@/ui/clinic/contact-lines'
import { OpeningHours } from '@/ui/clinic/opening-hours'

export function VisitUs({ clinic }: { clinic: ClinicView }) {
  return (
    <div className="space-y-4 lg:pt-10">
      <h2 className="text-2xl sm:text-3xl">Visit or call</h2>
      <ContactLines clinic={clinic} />
      <CallAndWhatsApp phone={clinic.phone} message={CHAT_MESSAGE} />
      <h2 className="mt-9 border-t border-line pt-8 text-2xl sm:text-3xl">Opening hours</h2>
      <OpeningHours lines={describeTimetable(clinic.hours)} />
      <p className="text-sm text-muted">In an emergency, call 112 or go to the nearest hospital.</p>
    </div>
  )
}
