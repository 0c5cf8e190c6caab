import { FieldDiffContainer, getHTMLDiffComponents } from '@payloadcms/ui/rsc'
import type { FieldDiffServerProps, NumberField } from 'payload'
import { formatPaise } from '@/domain/money/paise'

const toHtml = (paise: unknown) =>
  `<p>${typeof paise === 'number' && Number.isInteger(paise) ? formatPaise(paise) : ''}</p>`

/** An amount in the comparison of versions, where Payload would show paise. */
export function RupeesDiff({
  comparisonValue,
  versionValue,
  field,
  i18n,
}: FieldDiffServerProps<NumberField>) {
  const sides = getHTMLDiffComponents({
    fromHTML: toHtml(comparisonValue),
    toHTML: toHtml(versionValue),
    tokenizeByCharacter: false,
  })
  return <FieldDiffContainer {...sides} i18n={i18n} label={{ label: field.label }} />
}
