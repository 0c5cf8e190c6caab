import { readFile } from 'node:fs/promises'
import { ImageResponse } from 'next/og'
import sharp from 'sharp'
import { recolourDrawing } from '@/domain/brand/palette'
import type { ClinicView } from '@/domain/clinic'
import type { PictureName } from '@/domain/catalogue/pictures'
import { SHARING_IMAGE } from '@/domain/sharing-image'

const { width, height } = SHARING_IMAGE
const PICTURE_WIDTH = 560

const nameSize = ({ length }: string) => (length <= 9 ? 116 : length <= 36 ? 60 : 42)

/** The clinic's name beside a drawing, as a JPEG: WhatsApp shows no preview above 300 KB. */
export async function drawSharingImage(
  clinic: ClinicView,
  picture: PictureName,
  logoPng: Uint8Array | null,
) {
  const { palette, logo } = clinic.brand
  const words = new ImageResponse(
    <div
      tw="flex h-full w-full flex-col justify-center bg-[#faf6ec] pr-[610px] pl-16"
      style={{ color: palette.forest }}
    >
      {logo && logoPng ? (
        <img
          src={`data:image/png;base64,${Buffer.from(logoPng).toString('base64')}`}
          alt=""
          width={Math.min(500, (100 * logo.width) / logo.height)}
          height={Math.min(100, (500 * logo.height) / logo.width)}
        />
      ) : (
        <div tw="text-[28px] text-[#765815]">Unani · Hijama · Acupressure</div>
      )}
      <div style={{ fontSize: nameSize(clinic.name), lineHeight: 1.1, marginTop: 24 }}>
        {clinic.name}
      </div>
      <div tw="mt-4 text-[32px]">{clinic.tagline}</div>
      <div tw="my-9 h-0.5 w-24 bg-[#b08a3e]" />
      <div
        tw="text-[28px]"
        style={{ color: palette.muted }}
      >{`${clinic.address.area}, ${clinic.address.city}`}</div>
    </div>,
    {
      width,
      height,
      fonts: [{ name: 'Display', data: await readFile('public/fonts/display.woff') }],
    },
  )
  const svg = await readFile(`public/illustrations/${picture}.svg`, 'utf8')
  const drawing = await sharp(Buffer.from(recolourDrawing(svg, palette)))
    .resize(PICTURE_WIDTH, height)
    .toBuffer()
  const jpeg = await sharp(await words.arrayBuffer())
    .composite([{ input: drawing, gravity: 'east' }])
    .jpeg({ quality: 88, chromaSubsampling: '4:4:4' })
    .toBuffer()
  return new Uint8Array(jpeg)
}
