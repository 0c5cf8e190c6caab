'use client'

import { toast } from '@payloadcms/ui'
import { useState } from 'react'
import * as z from 'zod/mini'
import { callRest } from '@/admin/use-action'
import { LINK_MINUTES } from '@/domain/screening/form'
import { handOver } from './hand-over'

const formLink = z.object({ path: z.string(), qrCode: z.string() })

const SIGNS_OUT =
  'This signs you out on this device, in every tab, and opens the patient’s form. Anything unsaved in the admin is lost. Go on?'

export function FormLinkButtons({ appointment }: { appointment: string }) {
  const [qrCode, setQrCode] = useState('')
  const [busy, setBusy] = useState(false)

  async function withLink(failed: string, work: (link: z.infer<typeof formLink>) => unknown) {
    setBusy(true)
    try {
      await work(formLink.parse(await callRest('POST', 'screenings/link', { appointment })))
    } catch (error) {
      toast.error(failed, { description: error instanceof Error ? error.message : undefined })
    }
    setBusy(false)
  }
  const showCode = () => withLink('No code was made', (link) => setQrCode(link.qrCode))
  const passTablet = () => withLink('Do not hand it over yet', ({ path }) => handOver(path))

  return (
    <>
      <div className="actions">
        <button
          type="button"
          disabled={busy}
          onClick={() => (qrCode ? setQrCode('') : void showCode())}
        >
          {qrCode ? 'Hide the code' : 'Show a QR code'}
        </button>
        <button
          type="button"
          disabled={busy}
          onClick={() => confirm(SIGNS_OUT) && void passTablet()}
        >
          Hand this tablet over
        </button>
      </div>
      {qrCode && (
        <figure className="screening-code">
          <img src={qrCode} alt="QR code of the health form" width={220} height={220} />
          <figcaption className="quiet">
            Scan it with the patient’s phone, or a tablet that is not signed in. It opens this form
            alone, for {LINK_MINUTES} minutes or until it is answered.
          </figcaption>
        </figure>
      )}
    </>
  )
}
