'use client'

import { useEffect } from 'react'
import { toast } from 'sonner'
import { api } from '@/trpc/client'
import { keepInHistoryEntry } from '@/ui/controls/history-entry'
import { ReloadWhenStale } from '@/ui/controls/reload-when-stale'
import { Toaster } from '@/ui/controls/toaster'

declare global {
  interface Window {
    dataLayer?: unknown[]
  }
}

const PAID = "Payment successful! Your appointment has been confirmed. We'll contact you shortly."

const gtag: (...command: unknown[]) => void = function () {
  // oxlint-disable-next-line prefer-rest-params -- Google's tag ignores a plain array.
  ;(window.dataLayer ??= []).push(arguments)
}

interface Conversion {
  sendTo: string
  transactionId: string
  clickIds?: Record<string, string>
}

function sendConversion({ sendTo, transactionId, clickIds = {} }: Conversion) {
  // The tag takes a click's id from the address of the page that it loads on, and saw no earlier one.
  const address = new URL(location.href)
  for (const [name, id] of Object.entries(clickIds)) address.searchParams.set(name, id)
  history.replaceState(history.state, '', address)

  const [account = ''] = sendTo.split('/')
  gtag('js', new Date())
  gtag('config', account, {
    send_page_view: false,
    allow_ad_personalization_signals: false,
    allow_enhanced_conversions: false,
  })
  gtag('event', 'conversion', { send_to: sendTo, transaction_id: transactionId })
  document.head.append(
    Object.assign(document.createElement('script'), {
      src: `https://www.googletagmanager.com/gtag/js?id=${account}`,
    }),
  )
  // A script cannot be unloaded, so Back and every link now leave by a fresh page load, and the tag stays behind.
  addEventListener(
    'popstate',
    (event) => {
      event.stopImmediatePropagation()
      location.reload()
    },
    true,
  )
  addEventListener(
    'click',
    (event) => {
      if (event.target instanceof Element && event.target.closest('a')) event.stopPropagation()
    },
    true,
  )
}

/** Tells the server that the outcome has been seen. The first sight of a booking gets its toast and conversion. */
export function Acknowledge({ reference, paid }: { reference: string; paid: boolean }) {
  useEffect(() => {
    // The address alone shows the latest booking, which after Back or a reload may be another tab's.
    const own = keepInHistoryEntry('reference', reference)
    if (own !== reference) {
      location.replace(new URL(`?ref=${own}`, location.href))
      return
    }

    api.booking.acknowledge.mutate({ reference }).then(
      (seen) => {
        if (seen?.firstSight && paid) toast.success(PAID)
        if (seen?.conversion) sendConversion(seen.conversion)
      },
      () => undefined,
    )
  }, [reference, paid])
  return (
    <>
      <Toaster visible={1} />
      <ReloadWhenStale />
    </>
  )
}
