import { BULLET } from './placeholders'

/** A draft is not validated, so any text may be missing from a preview. */
type Text = string | null | undefined

/** The paragraphs, or the points of a list, of a text that has one on each line. */
export const linesOf = (text: Text) =>
  (text ?? '').split('\n').flatMap((line) => line.replace(BULLET, '').trim() || [])

export const keywordsOf = (text: Text) =>
  (text ?? '').split(/[,،\n]/).flatMap((keyword) => keyword.trim() || [])

/** The rows that have something to show. A condition in a title can empty it. */
export const rowsOf = <Row extends { title?: Text }>(rows: Row[] | null | undefined) =>
  (rows ?? []).filter(({ title }) => title)
