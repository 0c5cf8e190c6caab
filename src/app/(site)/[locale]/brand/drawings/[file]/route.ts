import { readdir, readFile } from 'node:fs/promises'
import { loadClinic } from '@/app/load'
import { recolourDrawing } from '@/domain/brand/palette'

export const revalidate = 60
export const generateStaticParams = () => []

export async function GET(_: Request, { params }: { params: Promise<{ file: string }> }) {
  const { file } = await params
  if (!(await readdir('public/illustrations')).includes(file))
    return new Response(null, { status: 404 })
  const svg = await readFile(`public/illustrations/${file}`, 'utf8')
  return new Response(recolourDrawing(svg, (await loadClinic()).brand.palette), {
    headers: { 'Content-Type': 'image/svg+xml', 'Cache-Control': 'public, max-age=60' },
  })
}
