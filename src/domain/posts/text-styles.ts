// The editor and the public page both draw from this one table. A post stores only the keys.

const HUES = { red: 5, orange: 28, yellow: 48, green: 145, blue: 215, purple: 280 }
const LIGHTNESS = { darkest: 18, dark: 28, medium: 42, light: 72, palest: 90 }
const GREYS = { black: 0, 'dark grey': 27, grey: 53, 'light grey': 85, white: 100 }

const PALETTE = [
  ...Object.entries(GREYS).map(([name, light]) => ({ name, colour: `hsl(0 0% ${light}%)` })),
  ...Object.entries(HUES).flatMap(([hue, angle]) =>
    Object.entries(LIGHTNESS).map(([shade, light]) => ({
      name: `${shade} ${hue}`,
      colour: `hsl(${angle} 70% ${light}%)`,
    })),
  ),
]

type Styles = Record<string, { label: string; css: Record<string, string> }>

const swatches = (kind: string, label: string, property: string): Styles =>
  Object.fromEntries(
    PALETTE.map(({ name, colour }) => [
      `${kind}-${name.replace(' ', '-')}`,
      { label: `${label}: ${name}`, css: { [property]: colour } },
    ]),
  )

export const TEXT_STYLES: Record<'size' | 'font' | 'color' | 'background', Styles> = {
  size: {
    small: { label: 'Size: small', css: { 'font-size': '0.8em' } },
    large: { label: 'Size: large', css: { 'font-size': '1.4em' } },
    huge: { label: 'Size: huge', css: { 'font-size': '2em' } },
  },
  font: {
    serif: { label: 'Font: serif', css: { 'font-family': 'Georgia, serif' } },
    monospace: { label: 'Font: monospace', css: { 'font-family': 'ui-monospace, monospace' } },
  },
  color: swatches('text', 'Colour', 'color'),
  background: swatches('fill', 'Background', 'background-color'),
}

export type Rgb = [red: number, green: number, blue: number]

function toHsl([red, green, blue]: Rgb) {
  const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)]
  const radians = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue)
  return { hue: (radians * 180) / Math.PI, chroma: most - least, light: (most + least) / 5.1 }
}

const nearest = (table: Record<string, number>, distance: (value: number) => number) =>
  Object.entries(table).sort(([, a], [, b]) => distance(a) - distance(b))[0]?.[0] ?? ''

/** The palette's key for a pasted colour. Null for a page's ordinary ink and paper. */
export function nearestStyle(kind: 'text' | 'fill', rgb: Rgb, onFill = false) {
  const { hue, chroma, light } = toHsl(rgb)
  if (chroma < 24) {
    if (kind === 'text') return onFill && light > 70 ? 'text-white' : null
    return light > 94
      ? null
      : `fill-${nearest(GREYS, (grey) => Math.abs(grey - light)).replace(' ', '-')}`
  }
  // A highlighter's pure colour is paler to the eye than its figure, and text must stay readable.
  const wanted =
    kind === 'fill'
      ? light < 45
        ? light
        : Math.max(light, LIGHTNESS.light)
      : onFill
        ? light
        : Math.min(light, LIGHTNESS.medium)
  const shade = nearest(LIGHTNESS, (value) => Math.abs(value - wanted))
  return `${kind}-${shade}-${nearest(HUES, (angle) => Math.abs(((angle - hue + 540) % 360) - 180))}`
}
