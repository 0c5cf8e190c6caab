'use client'

import { whatsAppLink } from '@/domain/clinic'
import { manageLink } from '@/domain/mail'
import { api } from '@/trpc/client'
import { button } from '@/ui/button'

/** The link is fetched on the press and never put in the page, where the advertising tag could read it. */
async function save() {
  const token = await api.booking.rememberedToken.mutate()
  if (token)
    location.assign(whatsAppLink('', `My appointment: ${manageLink(location.origin, token)}`))
}

export function SaveToWhatsApp() {
  return (
    <button type="button" onClick={() => void save()} className={button('outline')}>
      Save the link to WhatsApp
    </button>
  )
}
