import { brighten, luminance, mix, mixUntil } from './colour'

/** The colours of theme.css that follow the clinic's main colour, under their names there. */
export const GREEN = {
  forest: '#14432f',
  'forest-deep': '#0d2f21',
  leaf: '#27703f',
  moss: '#9dbb96',
  sage: '#dfe8d6',
  ink: '#1f2a24',
  muted: '#515e56',
}

export type Palette = typeof GREEN

/**
 * Each dark shade is at least as dark as the green that it replaces, and each tint at least as
 * light. So every contrast of the green design holds, whatever the hue.
 */
export function paletteFor(main: string | null | undefined): Palette {
  if (!main || main === GREEN.forest) return GREEN
  const asDarkAs = (green: string, colour: string) =>
    mixUntil(colour, '#000000', (mixed) => luminance(mixed) <= luminance(green))
  const asLightAs = (green: string, colour: string) =>
    mixUntil(colour, '#fffdf8', (mixed) => luminance(mixed) >= luminance(green))

  const forest = asDarkAs(GREEN.forest, main)
  const leaf = asDarkAs(GREEN.leaf, forest === main ? brighten(main, 1.35) : main)
  return {
    forest,
    'forest-deep': asDarkAs(GREEN['forest-deep'], brighten(forest, 0.7)),
    leaf,
    moss: asLightAs(GREEN.moss, leaf),
    sage: asLightAs(GREEN.sage, leaf),
    ink: asDarkAs(GREEN.ink, mix('#262626', forest, 0.15)),
    muted: asDarkAs(GREEN.muted, mix('#626262', forest, 0.15)),
  }
}

/** For the `style` of <html>. The stylesheets hold the green, so that needs none. */
export const paletteVariables = (palette: Palette): Record<string, string> | undefined =>
  palette.forest === GREEN.forest
    ? undefined
    : Object.fromEntries(Object.entries(palette).map(([name, hex]) => [`--color-${name}`, hex]))

/** A drawing's grounds and outlines in the clinic's colours. Its herbs stay green. */
export const recolourDrawing = (svg: string, colours: Palette) =>
  svg
    .replaceAll(GREEN.forest, colours.forest)
    .replaceAll(GREEN['forest-deep'], colours['forest-deep'])
    .replaceAll(GREEN.sage, colours.sage)
