import { pageMetadata } from '@/app/(site)/page-metadata'
import { loadClinic } from '@/app/load'
import { ManageBooking } from '@/features/booking/manage/manage-booking'

export const dynamic = 'force-dynamic'

export const generateMetadata = () =>
  pageMetadata({
    path: '/booking/manage',
    title: 'Manage Your Booking',
    description: 'See, move or cancel your appointment.',
    private: true,
  })

export default async function Manage() {
  return <ManageBooking clinic={await loadClinic()} />
}
