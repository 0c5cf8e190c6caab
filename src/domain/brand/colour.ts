// Colours are six-digit hex codes, such as #14432f.

const channelsOf = (colour: string) =>
  [1, 3, 5].map((start) => parseInt(colour.slice(start, start + 2), 16))

const toHex = (channels: number[]) =>
  `#${channels.map((value) => Math.min(255, Math.round(value)).toString(16).padStart(2, '0')).join('')}`

/** Relative luminance, as WCAG defines it. */
export function luminance(colour: string) {
  const [red = 0, green = 0, blue = 0] = channelsOf(colour)
    .map((value) => value / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4))
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue
}

export function contrast(one: string, other: string) {
  const both = [luminance(one), luminance(other)]
  return (Math.max(...both) + 0.05) / (Math.min(...both) + 0.05)
}

/** `share` is how much of `other` goes in, from 0 to 1. */
export function mix(colour: string, other: string, share: number) {
  const added = channelsOf(other)
  return toHex(channelsOf(colour).map((value, at) => value + ((added[at] ?? 0) - value) * share))
}

export const brighten = (colour: string, factor: number) =>
  toHex(channelsOf(colour).map((value) => value * factor))

/** The colour with the least of `other` mixed in that passes `isEnough`. */
export function mixUntil(colour: string, other: string, isEnough: (mixed: string) => boolean) {
  for (let percent = 0; percent < 100; percent++) {
    const mixed = mix(colour, other, percent / 100)
    if (isEnough(mixed)) return mixed
  }
  return other
}
