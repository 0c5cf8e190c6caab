'use client'

import { useEffect, useState } from 'react'
import type { Photo } from '@/domain/catalogue/pictures'
import type { BillView } from '@/domain/money/bill-view'
import { formatPaise } from '@/domain/money/paise'
import { upiLink } from '@/domain/money/upi'
import { api, refusalOf } from '@/trpc/client'
import { BillSheet, upiRequestOf } from '@/ui/clinic/bill-sheet'
import { button } from '@/ui/controls/button'
import { useFragmentToken } from '@/ui/controls/use-fragment'

const NOT_LOADED = 'The bill did not load. Please check your connection, and reload this page.'

function LoadedBill({ token, logo }: { token: string; logo: Photo | null }) {
  const [bill, setBill] = useState<BillView>()
  const [problem, setProblem] = useState('')
  useEffect(() => {
    api.bill.view
      .query({ token })
      .then(setBill, (error: unknown) => setProblem(refusalOf(error)?.message ?? NOT_LOADED))
  }, [token])
  if (!bill) return <p role="status">{problem || 'Loading…'}</p>

  const upi = upiRequestOf(bill)
  return (
    <>
      <div className="mb-6 flex flex-wrap gap-3 print:hidden">
        <button type="button" className={button()} onClick={() => print()}>
          Print or save as PDF
        </button>
        {upi && (
          <a href={upiLink(upi)} className={button('outline', 'sm:hidden')}>
            Pay {formatPaise(upi.amountPaise)} by UPI
          </a>
        )}
      </div>
      <BillSheet bill={bill} logo={logo} />
    </>
  )
}

/** The bill behind a private link. */
export function SharedBill({ logo }: { logo: Photo | null }) {
  const token = useFragmentToken()
  return (
    <div className="page-width min-h-dvh max-w-4xl py-10 print:min-h-0 print:max-w-none print:p-0">
      <h1 className="mb-5 text-title print:hidden">Your bill</h1>
      {token && <LoadedBill key={token} {...{ token, logo }} />}
      {token === '' && <p>This link is not complete. Please ask the clinic to send it again.</p>}
    </div>
  )
}
