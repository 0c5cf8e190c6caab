'use client'

import { useState, type ReactNode } from 'react'
import { Dialog } from '@/admin/desk/dialog'
import { canIssueAnew, type DeskBill } from '@/domain/money/bill-view'
import { BillPanel } from './bill-panel'
import { IssuedBill } from './issued-bill'

/** The dialog outlives its button, which goes as soon as the bill is replaced. */
export function BillPageActions({ bill, children }: { bill: DeskBill; children: ReactNode }) {
  const [replacing, setReplacing] = useState(false)
  return (
    <aside>
      <IssuedBill bill={bill}>
        {canIssueAnew(bill) && (
          <button type="button" className="main" onClick={() => setReplacing(true)}>
            Issue it anew
          </button>
        )}
        {children}
      </IssuedBill>
      {replacing && (
        <Dialog title={`In place of bill ${bill.number}`} onClose={() => setReplacing(false)}>
          <BillPanel about={{ replaces: bill.id }} />
        </Dialog>
      )}
    </aside>
  )
}
