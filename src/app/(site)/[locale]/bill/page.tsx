import { pageMetadata } from '@/app/(site)/page-metadata'
import { loadClinic } from '@/app/load'
import { SharedBill } from '@/features/bill/shared-bill'

export const dynamic = 'force-dynamic'

export const generateMetadata = () =>
  pageMetadata({
    path: '/bill',
    title: 'Your Bill',
    description: 'A bill from the clinic, to print or save.',
    private: true,
  })

export default async function BillPage() {
  return <SharedBill logo={(await loadClinic()).brand.logo} />
}
