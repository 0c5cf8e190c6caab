import { SCREENING_LABELS, type ScreeningState } from '@/domain/screening/state'

export const ScreeningBadge = ({ state }: { state: ScreeningState }) => (
  <span className="screening-badge" data-state={state}>
    {SCREENING_LABELS[state]}
  </span>
)

/** For a card in the diary, which may have room for the name alone. */
export const ScreeningMark = ({ state }: { state: ScreeningState | null }) =>
  state && (
    <span
      role="img"
      className="screening-mark"
      data-state={state}
      aria-label={SCREENING_LABELS[state]}
      title={SCREENING_LABELS[state]}
    />
  )
