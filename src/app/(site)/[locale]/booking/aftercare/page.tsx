import { pageMetadata } from '@/app/(site)/page-metadata'
import { loadClinic } from '@/app/load'
import { Aftercare } from '@/features/aftercare/aftercare'
import { CallAndWhatsApp } from '@/ui/clinic/call-and-whatsapp'

export const dynamic = 'force-dynamic'

export const generateMetadata = () =>
  pageMetadata({
    path: '/booking/aftercare',
    title: 'After Your Visit',
    description: 'How to look after yourself once you are home.',
    private: true,
  })

export default async function AftercarePage() {
  const { phone } = await loadClinic()
  return (
    <Aftercare>
      <CallAndWhatsApp phone={phone} message="Hello, I have a question after my visit." />
    </Aftercare>
  )
}
