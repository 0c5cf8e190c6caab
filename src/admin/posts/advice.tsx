'use client'

import { useFormFields } from '@payloadcms/ui'
import { NEEDED_TO_PUBLISH } from '@/domain/posts/post'
import { legalWarnings, searchAdvice } from '@/domain/posts/post-advice'
import { plainText } from '@/domain/posts/post-text'
import { LegalWarnings } from '@/admin/legal-warnings'
import { useFormText } from '@/admin/fields/use-form-text'
import { useSearchText } from './use-search-text'

export function Advice() {
  const search = useSearchText()
  const text = plainText(useFormFields(([fields]) => fields.content?.value))
  // Payload's marks on a refused form go at the next autosave; this stays.
  const missing = useFormFields(([fields]) =>
    Object.entries(NEEDED_TO_PUBLISH)
      .flatMap(([name, words]) => (fields[name]?.value ? [] : words))
      .join(', '),
  )
  const everything = new Set([
    useFormText('title'),
    useFormText('excerpt'),
    search.title,
    search.description,
    text,
  ])
  const warnings = legalWarnings([...everything].join('\n'))
  const advice = searchAdvice({ ...search, text, focusKeyword: useFormText('focusKeyword') })

  return (
    <div className="advice">
      {missing && <p className="advice__missing">Needed to publish: {missing}.</p>}
      <LegalWarnings warnings={warnings} />
      <h4>To be found in search</h4>
      <ul>
        {advice.map(({ good, text }) => (
          <li key={text} data-good={good}>
            {text}
          </li>
        ))}
      </ul>
    </div>
  )
}
