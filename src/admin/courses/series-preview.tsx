import { formatShortDay, formatTime } from '@/domain/clinic-time'
import { CLASHES, type SeriesPlan } from '@/domain/courses/series'
import type { Slot } from '@/domain/schedule/timetable'

export const shortSlot = ({ date, time }: Slot) => `${formatShortDay(date)}, ${formatTime(time)}`

interface SeriesPreviewProps {
  visits: SeriesPlan['visits']
  isCurrent: boolean
  /** Null leaves that visit out. */
  onChange: (index: number, slot: Slot | null) => void
}

export const SeriesPreview = ({ visits, isCurrent, onChange }: SeriesPreviewProps) => (
  <ol className="series-preview" aria-label="Times" aria-busy={!isCurrent}>
    {visits.map((visit, index) => (
      <li key={index} data-clash={visit.clash ?? undefined}>
        <p>
          <strong>{shortSlot(visit)}</strong>
          <span className={visit.clash ? 'mistake' : 'quiet'}>
            {visit.clash ? CLASHES[visit.clash] : 'Free'}
          </span>
        </p>
        {visit.clash && (
          <div className="actions">
            {[...visit.nearest, null].map((slot) => (
              <button
                key={slot ? shortSlot(slot) : 'none'}
                type="button"
                disabled={!isCurrent}
                onClick={() => onChange(index, slot)}
              >
                {slot ? shortSlot(slot) : 'Leave it out'}
              </button>
            ))}
          </div>
        )}
      </li>
    ))}
  </ol>
)
