import { Approach } from '@/features/about/approach'
import { Doctor } from '@/features/about/doctor'
import { ReasonsToConsult } from '@/features/about/reasons-to-consult'
import { Team } from '@/features/about/team'
import { RoomGallery } from '@/ui/clinic/room-gallery'
import { ClosingCall } from '@/ui/pages/closing-call'
import { PageTop } from '@/ui/pages/page-top'
import { StepsSection } from '@/ui/pages/sections'
import { loadPage, type ScreenProps } from './load-page'

export async function AboutScreen({ draft }: ScreenProps) {
  const { clinic, page } = await loadPage('about', draft)
  const { copy } = page
  return (
    <>
      <PageTop clinic={clinic} page={page} />
      <Approach copy={copy.approach} />
      <Doctor doctor={clinic.doctor} copy={copy.doctor} />
      <Team practitioners={clinic.practitioners} />
      <RoomGallery clinic={clinic} />
      <ReasonsToConsult copy={copy.reasons} />
      <StepsSection tone="parchment" copy={copy.visit} />
      <ClosingCall clinic={clinic} page={page} />
    </>
  )
}
