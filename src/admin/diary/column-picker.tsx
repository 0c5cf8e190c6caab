import { takesPlace } from '@/domain/appointments/desk'
import type { DiaryDay } from './diary-types'

export const columnKey = ({ practitioner }: { practitioner: string | null }) =>
  practitioner ?? 'unassigned'

interface ColumnPickerProps {
  days: DiaryDay[]
  names: Map<string, string | null>
  /** The one column that a wide screen shows, if not all. */
  only: string | null
  /** The same for a phone's list. */
  onPhone: string | null
  pick: (key: string | null) => void
}

export function ColumnPicker({ days, names, only, onPhone, pick }: ColumnPickerProps) {
  const visits = days.flatMap((day) => day.visits.filter(takesPlace))
  const choices = [...names].map(([key, name]) => ({ key, name: name ?? 'Unassigned' }))
  return (
    <>
      <div className="actions diary-picker" role="group" aria-label="Whose diary">
        {[{ key: null, name: 'Everyone' }, ...choices].map(({ key, name }) => (
          <button key={key} type="button" aria-pressed={key === only} onClick={() => pick(key)}>
            <bdi>{name}</bdi>
          </button>
        ))}
      </div>
      <select
        className="plain-control diary-picker--phone"
        aria-label="Whose list"
        value={onPhone ?? ''}
        onChange={({ target }) => pick(target.value || null)}
      >
        <option value="">{`Everyone (${visits.length})`}</option>
        {choices.map(({ key, name }) => (
          <option key={key} value={key}>
            {`${name} (${visits.filter((visit) => columnKey(visit) === key).length})`}
          </option>
        ))}
      </select>
    </>
  )
}
