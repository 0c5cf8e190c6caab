import { Gutter, SetStepNav } from '@payloadcms/ui'
import { ObjectId } from 'mongodb'
import { notFound } from 'next/navigation'
import type { DocumentViewServerProps } from 'payload'
import { clinicOf } from '@/admin/desk/clinic-of'
import { PrintButton } from '@/admin/notes/print-button'
import { PatientLink } from '@/admin/patients/patient-link'
import { handlesMoney } from '@/domain/staff/roles'
import { depsFor } from '@/server/deps'
import { toDeskBill } from '@/server/money/bills/read-bill'
import { BillSheet } from '@/ui/clinic/bill-sheet'
import { BillPageActions } from './bill-page-actions'
import { PrintOnArrival } from './print-on-arrival'

/** Takes the place of Payload's form, since nothing on a bill can be edited. */
export async function BillPage({ initPageResult: { req, docID } }: DocumentViewServerProps) {
  const [deps, id] = [depsFor(req.payload), String(docID)]
  const stored =
    handlesMoney(req.user) &&
    ObjectId.isValid(id) &&
    (await deps.db.bills.findOne({ _id: new ObjectId(id) }))
  if (!stored) notFound()
  const [bill, clinic] = await Promise.all([toDeskBill(deps, stored), clinicOf(req.payload)])
  return (
    <Gutter className="bill-page">
      <SetStepNav
        nav={[{ label: 'Bills', url: '/admin/collections/bills' }, { label: bill.number }]}
      />
      <h1 className="visually-hidden">Bill {bill.number}</h1>
      <BillPageActions bill={bill}>
        <PrintButton />
        <PatientLink id={bill.patient}>Patient’s page</PatientLink>
      </BillPageActions>
      <BillSheet bill={bill} logo={clinic.brand.logo} />
      <PrintOnArrival />
    </Gutter>
  )
}
