import { loadClinic, loadDeps } from '@/app/load'
import { isPictureName } from '@/domain/catalogue/pictures'
import { SHARING_IMAGE } from '@/domain/sharing-image'
import { drawSharingImage } from '@/features/sharing/draw-sharing-image'
import { drawBrandFile } from '@/server/clinic/draw-brand-file'

// Cached like the pages, so a new name shows here when it shows there.
export const revalidate = 60
export const generateStaticParams = () => []

export async function GET(_: Request, { params }: { params: Promise<{ file: string }> }) {
  const picture = /^(.+)\.jpg$/.exec((await params).file)?.[1]
  if (!picture || !isPictureName(picture)) return new Response(null, { status: 404 })
  const clinic = await loadClinic()
  const logo = clinic.brand.logo && (await drawBrandFile(await loadDeps(), 'logo.png'))
  return new Response(await drawSharingImage(clinic, picture, logo), {
    headers: { 'Content-Type': SHARING_IMAGE.type },
  })
}
