import * as z from 'zod/mini'
import { importEvent, type ImportOptions, type Progress } from '@/domain/import/report'

const CUT_OFF = 'The connection was lost. Try again: nothing is imported twice.'
const refusal = z.object({ errors: z.array(z.object({ message: z.string() })) })

/** Sends the files, passes the progress on, and gives the report. Aborting stops the import. */
export async function sendImport(
  files: File[],
  options: ImportOptions,
  onProgress: (progress: Progress) => void,
  signal: AbortSignal,
) {
  const body = new FormData()
  for (const file of files) body.append('file', file)
  body.append('options', JSON.stringify(options))
  const response = await fetch('/api/import', { method: 'POST', body, signal }).catch(() => {
    // A browser also refuses to send a file that was saved again after it was chosen.
    throw new Error('The files could not be sent. Check the connection, and choose them again.')
  })
  if (!response.ok || !response.body) {
    const answer: unknown = await response.json().catch(() => null)
    throw new Error(refusal.safeParse(answer).data?.errors[0]?.message ?? CUT_OFF)
  }

  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader()
  for (let unfinished = ''; ;) {
    const { value } = await reader.read().catch(() => ({ value: undefined }))
    if (value === undefined) throw new Error(CUT_OFF)
    const lines = value.split('\n')
    lines[0] = unfinished + (lines[0] ?? '')
    unfinished = lines.pop() ?? ''
    for (const line of lines) {
      const event = importEvent.parse(JSON.parse(line))
      if ('failure' in event) throw new Error(event.failure)
      if ('tables' in event) return event.tables
      onProgress(event)
    }
  }
}
