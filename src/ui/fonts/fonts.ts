import localFont from 'next/font/local'

// A font that arrives after the first paint lays the whole page out again, so they are preloaded.
const display = localFont({
  src: './display.woff2',
  weight: '400 700',
  variable: '--face-display',
  adjustFontFallback: false,
})
const displayItalic = localFont({
  src: './display-italic.woff2',
  weight: '400 700',
  style: 'italic',
  variable: '--face-display-italic',
  adjustFontFallback: false,
  // Few pages use it.
  preload: false,
})
const text = localFont({
  src: './text.woff2',
  weight: '400 700',
  variable: '--face-text',
  adjustFontFallback: false,
})

const displayRupee = localFont({
  src: './display-rupee.woff2',
  weight: '400 700',
  variable: '--face-display-rupee',
  declarations: [{ prop: 'unicode-range', value: 'U+20B9' }],
  adjustFontFallback: false,
})
const textRupee = localFont({
  src: './text-rupee.woff2',
  weight: '400 700',
  variable: '--face-text-rupee',
  declarations: [{ prop: 'unicode-range', value: 'U+20B9' }],
  adjustFontFallback: false,
})

/** Class names for <html> that define the faces which theme.css refers to. */
export const fontVariables = [display, displayItalic, text, displayRupee, textRupee]
  .map((font) => font.variable)
  .join(' ')
