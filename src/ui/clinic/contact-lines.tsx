import { Mail, MapPin, Phone } from 'lucide-react'
import type { ClinicView } from '@/domain/clinic'

/** The address, phone and e-mail as links, leaving out what the clinic has not given. */
export function ContactLines({ clinic }: { clinic: ClinicView }) {
  const { address, directionsUrl, phone, email } = clinic
  const lines = [
    { Icon: MapPin, href: directionsUrl, text: address.line, target: '_blank' },
    phone && { Icon: Phone, href: `tel:${phone.e164}`, text: phone.display },
    email && { Icon: Mail, href: `mailto:${email}`, text: email },
  ].flatMap((line) => line || [])
  return (
    <address className="grid justify-items-start not-italic">
      {lines.map(({ Icon, text, ...link }) => (
        <a
          key={link.href}
          {...link}
          rel="noreferrer"
          className="flex gap-3 py-1.5 wrap-anywhere underline-offset-4 hover:underline"
        >
          <Icon aria-hidden size={18} className="mt-1.5 shrink-0 text-brass" />
          {text}
        </a>
      ))}
    </address>
  )
}
