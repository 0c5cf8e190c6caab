'use client'

import { useForm } from '@payloadcms/ui'
import { textsToCarry, type NoteContent } from '@/domain/notes/visit-note'
import { useNoteContent } from './use-note-content'

export function CarryOver({ last }: { last: NoteContent }) {
  const { dispatchFields } = useForm()
  const current = useNoteContent()
  const texts = textsToCarry(last, current)
  const points = (last.points ?? []).filter((point) => !current.points.includes(point))
  const set = (path: string, value: unknown) => dispatchFields({ type: 'UPDATE', path, value })
  return (
    <>
      <div className="actions">
        <button
          type="button"
          disabled={texts.length === 0}
          onClick={() => texts.forEach(({ part, value }) => set(part, value))}
        >
          Carry over the text
        </button>
        {!!last.points?.length && (
          <button
            type="button"
            disabled={points.length === 0}
            onClick={() => set('points', [...current.points, ...points])}
          >
            Carry over the points
          </button>
        )}
      </div>
      <p className="quiet">Only empty parts are filled, and never the pulse or blood pressure.</p>
    </>
  )
}
