import type { TextFieldServerProps } from 'payload'
import { depsFor } from '@/server/deps'
import { SuggestedText } from './suggested-text'

export async function ChartHeadingField({ clientField, path, payload }: TextFieldServerProps) {
  const { services } = depsFor(payload).db
  const headings = await services.distinct('chartHeading', { _status: 'published', onChart: true })
  return (
    <SuggestedText
      field={clientField}
      path={path}
      suggestions={headings.flatMap((heading) => heading || [])}
    />
  )
}
