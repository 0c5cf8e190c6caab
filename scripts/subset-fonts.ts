// Rebuilds src/ui/fonts from Fontsource's files. A phone then fetches a third of the bytes:
// the axes that the site never varies are pinned, and the ₹ comes without its whole Unicode block.
import { copyFile, readFile, writeFile } from 'node:fs/promises'
import subsetFont from 'subset-font'

const range = (from: number, to: number) =>
  String.fromCodePoint(...Array.from({ length: to - from + 1 }, (_, index) => from + index))
const LATIN = `${range(0x20, 0x7e)}${range(0xa0, 0xff)}–—‘’“”•…›‹`

const DISPLAY = { wght: 460, opsz: 40, SOFT: 100, WONK: 0 }
const TEXT = { wght: { min: 400, max: 700 } }

const fonts = [
  ['display', 'fraunces', 'latin-full-normal', LATIN, DISPLAY],
  ['display-italic', 'fraunces', 'latin-full-italic', LATIN, { ...DISPLAY, wght: 400 }],
  ['display-rupee', 'fraunces', 'latin-ext-full-normal', '₹', DISPLAY],
  ['text', 'source-sans-3', 'latin-wght-normal', LATIN, TEXT],
  ['text-rupee', 'source-sans-3', 'latin-ext-wght-normal', '₹', TEXT],
] as const

for (const [name, family, file, text, variationAxes] of fonts) {
  const source = `node_modules/@fontsource-variable/${family}`
  const font = await readFile(`${source}/files/${family}-${file}.woff2`)
  const subset = await subsetFont(font, text, { targetFormat: 'woff2', variationAxes })
  await writeFile(`src/ui/fonts/${name}.woff2`, subset)
  await copyFile(`${source}/LICENSE`, `src/ui/fonts/LICENSE-${family}.txt`)
}

// Whole: Nastaliq chooses each letter's shape by its neighbours.
const nastaliq = 'node_modules/@fontsource-variable/noto-nastaliq-urdu'
await copyFile(
  `${nastaliq}/files/noto-nastaliq-urdu-arabic-wght-normal.woff2`,
  'src/ui/fonts/urdu.woff2',
)
await copyFile(`${nastaliq}/LICENSE`, 'src/ui/fonts/LICENSE-noto-nastaliq-urdu.txt')

// The renderer of the sharing image cannot read WOFF2.
const display = await readFile('src/ui/fonts/display.woff2')
await writeFile(
  'public/fonts/display.woff',
  await subsetFont(display, LATIN, { targetFormat: 'woff' }),
)
