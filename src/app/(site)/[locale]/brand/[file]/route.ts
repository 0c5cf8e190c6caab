import { loadDeps } from '@/app/load'
import { BRAND_FILES } from '@/domain/brand/brand'
import { drawBrandFile } from '@/server/clinic/draw-brand-file'

export const revalidate = 60
export const generateStaticParams = () => []

export async function GET(_: Request, { params }: { params: Promise<{ file: string }> }) {
  const asked = (await params).file
  const file = BRAND_FILES.find((name) => name === asked)
  if (!file) return new Response(null, { status: 404 })
  return new Response(await drawBrandFile(await loadDeps(), file), {
    headers: { 'Content-Type': 'image/png', 'Cache-Control': 'public, max-age=600' },
  })
}
