const UNDER_TWENTY = `zero one two three four five six seven eight nine ten eleven twelve thirteen
  fourteen fifteen sixteen seventeen eighteen nineteen`.split(/\s+/)
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ')
const UNITS = [
  [100_000, 'lakh'],
  [1000, 'thousand'],
  [100, 'hundred'],
] as const

function inWords(number: number): string {
  if (number < 20) return UNDER_TWENTY[number] ?? ''
  const [size, unit] = UNITS.find(([least]) => number >= least) ?? [10]
  const [count, rest] = [Math.floor(number / size), number % size]
  const head = unit ? `${inWords(count)} ${unit}` : (TENS[count - 2] ?? '')
  return rest ? `${head}${unit ? ' ' : '-'}${inWords(rest)}` : head
}

/** 150050 is 'Rupees one thousand five hundred and paise fifty only'. */
export function rupeesInWords(paise: number) {
  const change = paise % 100 ? ` and paise ${inWords(paise % 100)}` : ''
  return `Rupees ${inWords(Math.floor(paise / 100))}${change} only`
}
