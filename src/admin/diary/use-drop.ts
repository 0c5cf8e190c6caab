import { useState, type DragEvent } from 'react'
import type { DiaryVisit } from '@/domain/appointments/desk'
import type { Span } from '@/domain/schedule/spans'
import { clamp, minuteAt } from './geometry'

export interface Dragged {
  visit: DiaryVisit
  /** How many minutes into the visit it was picked up. */
  grip: number
}

/** Makes a column a place to drop a visit. `landing` is where the visit would go. */
export function useDrop(
  dragged: Dragged | null,
  range: Span,
  startEvery: number,
  onDrop: (visit: DiaryVisit, start: number) => void,
) {
  const [start, setStart] = useState<number | null>(null)
  if (!dragged) return { landing: null, handlers: {} }

  const { visit, grip } = dragged
  function startAt(event: DragEvent) {
    const nearest = Math.round((minuteAt(event, range) - grip) / startEvery) * startEvery
    return clamp(nearest, range.start, range.end - startEvery)
  }
  return {
    landing: start === null ? null : { start, end: start + visit.minutes },
    handlers: {
      onDragOver(event: DragEvent) {
        event.preventDefault()
        setStart(startAt(event))
      },
      onDragLeave: () => setStart(null),
      onDrop(event: DragEvent) {
        event.preventDefault()
        setStart(null)
        onDrop(visit, startAt(event))
      },
    },
  }
}
