'use client'

import { toast } from 'sonner'
import { whatsAppLink } from '@/domain/clinic'
import { manageLink } from '@/domain/messages/mail'
import { api } from '@/trpc/client'
import { button } from '@/ui/controls/button'

/** The link is fetched on the press and never put in the page, where the advertising tag could read it. */
async function save(reference: string) {
  const token = await api.booking.rememberedToken.mutate({ reference }).catch(() => null)
  if (token)
    location.assign(whatsAppLink('', `My appointment: ${manageLink(location.origin, token)}`))
  else toast.error('The link could not be fetched. Please try again, or find it in your e-mail.')
}

export function SaveToWhatsApp({ reference }: { reference: string }) {
  return (
    <button type="button" onClick={() => void save(reference)} className={button('outline')}>
      Save the link to WhatsApp
    </button>
  )
}
