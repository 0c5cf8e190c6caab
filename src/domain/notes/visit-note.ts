/** What a clinician types in a note, in the form's order. */
export const NOTE_LABELS = {
  complaint: 'Complaint',
  pulse: 'Pulse',
  temperament: 'Temperament',
  bloodPressure: 'Blood pressure',
  text: 'Findings and notes',
  treatment: 'What was done',
  advice: 'Advice',
  medicines: 'Medicines',
}
export type NotePart = keyof typeof NOTE_LABELS

const isPart = (name: string): name is NotePart => name in NOTE_LABELS
export const NOTE_PARTS = Object.keys(NOTE_LABELS).filter(isPart)

export type NoteContent = Partial<Record<NotePart, string | null>> & { points?: string[] | null }

export const isBlank = (note: NoteContent) =>
  !note.points?.length && NOTE_PARTS.every((part) => !note[part]?.trim())

/** The labels of what differs between two versions. */
export const changedParts = (before: NoteContent, after: NoteContent) => [
  ...NOTE_PARTS.filter((part) => (before[part] ?? '') !== (after[part] ?? '')).map(
    (part) => NOTE_LABELS[part],
  ),
  ...((before.points ?? []).join() === (after.points ?? []).join() ? [] : ['Cupping points']),
]

/** More characters than mending a slip takes away. */
const LARGE_CUT = 30

/** Whether a part was emptied, or cut by much. */
export const losesText = (before: NoteContent, after: NoteContent) =>
  NOTE_PARTS.some((part) => {
    const [had, has] = [before[part]?.trim().length ?? 0, after[part]?.trim().length ?? 0]
    return had > has && (has === 0 || had - has > LARGE_CUT)
  })

/** An old reading must never pass for today's. */
const MEASURED: NotePart[] = ['pulse', 'bloodPressure']

/** The last note's texts for the parts that are still empty, so that nothing typed is replaced. */
export const textsToCarry = (last: NoteContent, current: NoteContent) =>
  NOTE_PARTS.flatMap((part) => {
    const value = last[part]
    return value?.trim() && !current[part]?.trim() && !MEASURED.includes(part)
      ? { part, value }
      : []
  })

export const notePath = (id: string) => `/admin/collections/visit-notes/${id}`
