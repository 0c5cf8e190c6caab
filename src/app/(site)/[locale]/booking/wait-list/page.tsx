import { pageMetadata } from '@/app/(site)/page-metadata'
import { loadClinic, loadServices } from '@/app/load'
import { isOfferedOnline, toChoice } from '@/domain/catalogue/service'
import { bookingSetup } from '@/features/booking/booking-setup'
import { WaitlistEntry } from '@/features/booking/waitlist/waitlist-entry'

export const dynamic = 'force-dynamic'

export const generateMetadata = () =>
  pageMetadata({
    path: '/booking/wait-list',
    title: 'Wait-list',
    description: 'Book a time that has freed, or leave the wait-list.',
    private: true,
  })

export default async function WaitlistPage() {
  const [clinic, services] = await Promise.all([loadClinic(), loadServices()])
  return (
    <WaitlistEntry
      setup={bookingSetup(clinic)}
      services={services.filter(isOfferedOnline).map(toChoice)}
    />
  )
}
