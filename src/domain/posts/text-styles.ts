// The editor and the public page both draw from this one table. A post stores only the keys.

const HUES = { red: 5, orange: 28, yellow: 48, green: 145, blue: 215, purple: 280 }
const LIGHTNESS = { darkest: 18, dark: 28, medium: 42, light: 72, palest: 90 }

const PALETTE = [
  ...Object.entries({ black: 0, 'dark grey': 27, grey: 53, 'light grey': 85, white: 100 }).map(
    ([name, light]) => ({ name, colour: `hsl(0 0% ${light}%)` }),
  ),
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
