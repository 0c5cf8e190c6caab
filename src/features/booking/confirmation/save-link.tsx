'use client'

import { useEffect, useRef } from 'react'
import { toast } from 'sonner'
import { whatsAppLink } from '@/domain/clinic'
import { manageLink } from '@/domain/messages/mail'
import { api } from '@/trpc/client'
import { button } from '@/ui/controls/button'
import { useInBrowser } from '@/ui/controls/use-in-browser'

interface Link {
  token: string
  phone?: string
}

const urlOf = ({ token }: Link) => manageLink(location.origin, token)

const fetchLink = (reference: string) =>
  api.booking.rememberedLink.mutate({ reference }).catch(() => null)

const NOT_FETCHED = 'The link could not be fetched. Please check your connection and try again.'

/** Without a phone, WhatsApp asks whom to send it to. */
const sendByWhatsApp = (link: Link) =>
  location.assign(whatsAppLink(link.phone ?? '', `My appointment: ${urlOf(link)}`))

async function copy(link: Link) {
  try {
    await navigator.clipboard.writeText(urlOf(link))
    toast.success('Link copied. Paste it somewhere that you will find it again.')
  } catch {
    toast.error('This browser did not let us copy the link. Please send it by WhatsApp instead.')
  }
}

async function share(link: Link) {
  try {
    await navigator.share({ title: 'My appointment', url: urlOf(link) })
  } catch (error) {
    if (error instanceof Error && error.name === 'AbortError') return
    toast.error('The link could not be shared. Please copy it instead.')
  }
}

/** The link is never put in the page, where the advertising tag could read it. */
export function SaveToWhatsApp({ reference }: { reference: string }) {
  async function save() {
    const token = await api.booking.rememberedToken.mutate({ reference }).catch(() => null)
    if (token) sendByWhatsApp({ token })
    else toast.error(NOT_FETCHED)
  }
  return (
    <button type="button" onClick={() => void save()} className={button('outline')}>
      Save the link to WhatsApp
    </button>
  )
}

/** For a booking with no e-mail. Without `token`, this browser's cookie gives the link. */
export function SaveLink({ reference, token }: { reference: string; token?: string }) {
  const canShare = useInBrowser() && 'share' in navigator
  // Fetched ahead, because Safari copies and shares only in the press itself.
  const fetched = useRef<Link>(null)
  useEffect(() => {
    if (!token) void fetchLink(reference).then((link) => (fetched.current = link))
  }, [reference, token])

  async function withLink(save: (link: Link) => unknown) {
    const link = token ? { token } : (fetched.current ?? (await fetchLink(reference)))
    if (link) save(link)
    else toast.error(NOT_FETCHED)
  }

  return (
    <section
      aria-label="Save your link"
      className="grid gap-3 rounded-xl border border-brass/50 bg-ivory p-4 leading-snug sm:px-6 print:hidden"
    >
      <h2 className="text-xl">Please save your link</h2>
      <p>
        You gave no e-mail, so none will come. This link is your way back to see, move or cancel the
        booking. Anyone who has it can do the same.
      </p>
      <div className="flex flex-wrap gap-3 *:grow">
        <button
          type="button"
          onClick={() => void withLink(sendByWhatsApp)}
          className={button('primary', 'max-sm:w-full')}
        >
          Send it to my WhatsApp
        </button>
        <button type="button" onClick={() => void withLink(copy)} className={button('outline')}>
          Copy
        </button>
        {canShare && (
          <button type="button" onClick={() => void withLink(share)} className={button('outline')}>
            Share
          </button>
        )}
      </div>
    </section>
  )
}
