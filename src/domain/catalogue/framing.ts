// A frame crops a photo to its own shape, as CSS's `object-fit: cover` does.

/** Percentages from the left and from the top. */
export interface FocalPoint {
  x: number
  y: number
}

interface Framed {
  width?: number
  height?: number
  focus?: FocalPoint
}

/** Width over height. */
export const ARCH = 4 / 5

/** How many times wider, and taller, than its frame the photo is drawn. One of the two is 1. */
function overflow({ width, height }: Framed, frame: number) {
  const ratio = width && height ? width / height / frame : 1
  return { x: Math.max(1, ratio), y: Math.max(1, 1 / ratio) }
}

/** The `object-position` that brings the focal point as near the frame's middle as the edges allow. */
export function framePosition(photo: Framed, frame: number): FocalPoint {
  const scale = overflow(photo, frame)
  const along = (axis: keyof FocalPoint) => {
    const point = photo.focus?.[axis] ?? 50
    const centred = scale[axis] > 1 ? (point * scale[axis] - 50) / (scale[axis] - 1) : point
    return Math.round(Math.min(100, Math.max(0, centred)))
  }
  return { x: along('x'), y: along('y') }
}

/**
 * An `<img>`'s attributes for a photo in a frame whose width is `sizes`. A landscape photo in a tall
 * frame is drawn wider than the frame, and the browser must be told so to fetch a large enough copy.
 */
export function framing(photo: Framed, frame: number, sizes: string) {
  if (!photo.focus) return {}
  const { x, y } = framePosition(photo, frame)
  const scale = overflow(photo, frame).x
  return {
    sizes: sizes.replace(/[\d.]+(?=(rem|vw|px)(,|$))/g, (width) =>
      String(Math.ceil(Number(width) * scale)),
    ),
    style: { objectPosition: `${x}% ${y}%` },
  }
}
