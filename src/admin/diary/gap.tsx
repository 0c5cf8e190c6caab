import { useState, type MouseEvent } from 'react'
import type { Span } from '@/domain/schedule/spans'
import { clamp, formatMinute, minuteAt, placed } from './geometry'

interface GapProps {
  gap: Span
  range: Span
  startEvery: number
  label: string
  onPress: (start: number) => void
}

/** One button for a run of free starts. The pointer picks a start; the keyboard and the list take the first. */
export function Gap({ gap, range, startEvery, label, onPress }: GapProps) {
  const [pointed, setPointed] = useState<number | null>(null)
  function startAt(event: MouseEvent) {
    const start = Math.floor(minuteAt(event, gap) / startEvery) * startEvery
    return clamp(start, gap.start, gap.end - startEvery)
  }
  function press(event: MouseEvent) {
    const isInGrid = getComputedStyle(event.currentTarget).position === 'absolute'
    const byKeyboard = event.detail === 0
    onPress(isInGrid && !byKeyboard ? startAt(event) : gap.start)
  }
  return (
    <button
      type="button"
      className="diary-gap"
      aria-label={label}
      aria-haspopup="dialog"
      style={placed(gap, range)}
      onMouseMove={(event) => setPointed(startAt(event))}
      onMouseLeave={() => setPointed(null)}
      onClick={press}
    >
      <time>{`${formatMinute(gap.start)}${gap.end - gap.start > 60 ? ' onwards' : ''}`}</time>
      <span>Book</span>
      {pointed !== null && (
        <i style={placed({ start: pointed, end: pointed + startEvery }, gap)}>
          + {formatMinute(pointed)}
        </i>
      )}
    </button>
  )
}
