import localFont from 'next/font/local'

/** Apart from the other fonts, so that only a post's page declares it. A browser fetches it on first use. */
export const urduFont = localFont({
  src: './urdu.woff2',
  weight: '400 700',
  variable: '--face-urdu',
  declarations: [
    { prop: 'unicode-range', value: 'U+0600-06FF, U+0750-077F, U+200C-200E, U+FB50-FDFF' },
  ],
  adjustFontFallback: false,
  preload: false,
})
