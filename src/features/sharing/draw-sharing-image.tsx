import { readFile } from 'node:fs/promises'
import { ImageResponse } from 'next/og'
import sharp from 'sharp'
import type { ClinicView } from '@/domain/clinic'
import type { PictureName } from '@/domain/catalogue/pictures'
import { SHARING_IMAGE } from '@/domain/sharing-image'

const { width, height } = SHARING_IMAGE
const PICTURE_WIDTH = 560

/** The clinic's name beside a drawing, as a JPEG: WhatsApp shows no preview above 300 KB. */
export async function drawSharingImage(clinic: ClinicView, picture: PictureName) {
  const words = new ImageResponse(
    <div tw="flex h-full w-full flex-col justify-center bg-[#faf6ec] pr-[610px] pl-16 text-[#14432f]">
      <div tw="text-[28px] text-[#765815]">Unani · Hijama · Acupressure</div>
      <div style={{ fontSize: clinic.name.length > 9 ? 60 : 116, lineHeight: 1.1, marginTop: 24 }}>
        {clinic.name}
      </div>
      <div tw="mt-4 text-[32px]">{clinic.tagline}</div>
      <div tw="my-9 h-0.5 w-24 bg-[#b08a3e]" />
      <div tw="text-[28px] text-[#515e56]">{`${clinic.address.area}, ${clinic.address.city}`}</div>
    </div>,
    {
      width,
      height,
      fonts: [{ name: 'Display', data: await readFile('public/fonts/display.woff') }],
    },
  )
  const drawing = await sharp(`public/illustrations/${picture}.svg`)
    .resize(PICTURE_WIDTH, height)
    .toBuffer()
  const jpeg = await sharp(await words.arrayBuffer())
    .composite([{ input: drawing, gravity: 'east' }])
    .jpeg({ quality: 88, chromaSubsampling: '4:4:4' })
    .toBuffer()
  return new Uint8Array(jpeg)
}
