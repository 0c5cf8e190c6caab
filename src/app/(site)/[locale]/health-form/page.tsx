import { pageMetadata } from '@/app/(site)/page-metadata'
import { DeskHealthForm } from '@/features/booking/screening/desk-health-form'

export const dynamic = 'force-dynamic'

export const generateMetadata = () =>
  pageMetadata({
    path: '/health-form',
    title: 'Health Form',
    description: 'A few questions before your therapy.',
    private: true,
  })

export default function HealthFormPage() {
  return (
    <div data-kiosk>
      <DeskHealthForm />
    </div>
  )
}
