import { useAllFormFields } from '@payloadcms/ui'
import * as z from 'zod/mini'
import { NOTE_PARTS, type NoteContent } from '@/domain/notes/visit-note'

export const pointsIn = (value: unknown) => z.array(z.string()).safeParse(value).data ?? []

/** What is in the note's form right now, saved or not. */
export function useNoteContent() {
  const [fields] = useAllFormFields()
  const content: NoteContent & { points: string[] } = { points: pointsIn(fields.points?.value) }
  for (const part of NOTE_PARTS) content[part] = z.string().safeParse(fields[part]?.value).data
  return content
}
