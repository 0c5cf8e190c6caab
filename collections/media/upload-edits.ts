import type { Region } from 'sharp'
import * as z from 'zod/mini'

const percent = z.coerce.number().check(z.gte(-1), z.lte(101))
const point = z.object({ x: percent, y: percent })
const pixels = z.optional(z.coerce.number().check(z.gte(0)))

/** What Payload's Edit Image sends in the query. Points are percentages of the uncropped picture. */
export const uploadEdits = z.object({
  crop: z.optional(z.extend(point, { width: z.optional(percent), height: z.optional(percent) })),
  focalPoint: z.optional(point),
  widthInPixels: pixels,
  heightInPixels: pixels,
})
export type UploadEdits = z.infer<typeof uploadEdits>
type Point = z.infer<typeof point>

interface Size {
  width: number
  height: number
}

const clamp = (value: number, least: number, most: number) =>
  Math.min(most, Math.max(least, Math.round(value)))

/** The part to keep, or undefined for the whole: Apply sends a crop even when none was drawn. */
export function cropRegion(edits: UploadEdits, whole: Size): Region | undefined {
  const { crop, widthInPixels, heightInPixels } = edits
  if (!crop) return undefined
  const of = (share: number, length: number) => (share / 100) * length
  // A click with no drag sends an empty crop.
  const width = clamp(widthInPixels || of(crop.width || 100, whole.width), 1, whole.width)
  const height = clamp(heightInPixels || of(crop.height || 100, whole.height), 1, whole.height)
  if (width === whole.width && height === whole.height) return undefined
  return {
    width,
    height,
    left: clamp(of(crop.x, whole.width), 0, whole.width - width),
    top: clamp(of(crop.y, whole.height), 0, whole.height - height),
  }
}

/** The same spot, as percentages of the part that is kept. */
export function pointWithin({ x, y }: Point, whole: Size, region?: Region): Point {
  const { left, top, width, height } = region ?? { ...whole, left: 0, top: 0 }
  return {
    x: clamp((x * whole.width - left * 100) / width, 0, 100),
    y: clamp((y * whole.height - top * 100) / height, 0, 100),
  }
}
