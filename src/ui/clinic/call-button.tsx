import { Phone } from 'lucide-react'
import type { ClinicView } from '@/domain/clinic'
import { button } from '@/ui/controls/button'

export function CallButton({ phone }: Pick<ClinicView, 'phone'>) {
  if (!phone) return null
  return (
    <a href={`tel:${phone.e164}`} className={button('outline')}>
      <Phone aria-hidden size={18} />
      Call the Clinic<span className="sr-only"> on {phone.display}</span>
    </a>
  )
}
