import { loadDeps } from '@/app/load'
import { SHARING_IMAGE } from '@/domain/sharing-image'
import { drawSharingPhoto } from '@/server/media/draw-sharing-photo'

export const revalidate = 60
export const generateStaticParams = () => []

export async function GET(_: Request, { params }: { params: Promise<{ file: string }> }) {
  const id = /^([\da-f]{24})\.jpg$/.exec((await params).file)?.[1]
  const jpeg = id && (await drawSharingPhoto(await loadDeps(), id))
  if (!jpeg) return new Response(null, { status: 404 })
  return new Response(jpeg, { headers: { 'Content-Type': SHARING_IMAGE.type } })
}
