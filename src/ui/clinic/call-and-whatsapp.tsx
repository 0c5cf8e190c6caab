import { MessageCircle, Phone } from 'lucide-react'
import { whatsAppLink, type ClinicPhone } from '@/domain/clinic'
import { button } from '@/ui/controls/button'

export function CallAndWhatsApp({
  phone,
  message,
}: {
  phone: ClinicPhone | null
  message: string
}) {
  if (!phone) return null
  return (
    <div className="flex flex-wrap gap-2.5">
      <a href={`tel:${phone.e164}`} className={button('outline', 'px-5!')}>
        <Phone aria-hidden size={18} />
        Call<span className="sr-only"> {phone.display}</span>
      </a>
      <a
        href={whatsAppLink(phone.whatsApp.e164, message)}
        target="_blank"
        rel="noreferrer"
        className={button('outline', 'px-5!')}
      >
        <MessageCircle aria-hidden size={18} />
        WhatsApp
      </a>
    </div>
  )
}
