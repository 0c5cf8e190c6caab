interface AlertTickProps {
  alert: string
  /** The text that was acknowledged, so that another alert needs another tick. */
  seen: string
  onChange: (seen: string) => void
}

export const AlertTick = ({ alert, seen, onChange }: AlertTickProps) => (
  <label className="tick alert-tick">
    <input
      type="checkbox"
      required
      checked={seen === alert}
      onChange={({ target }) => onChange(target.checked ? alert : '')}
    />
    I have read the alert
  </label>
)
