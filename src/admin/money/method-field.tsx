import { METHOD_LABELS, METHODS } from '@/domain/money/desk-payment'

export const MethodField = () => (
  <label>
    Method
    <select name="method">
      {METHODS.map((method) => (
        <option key={method} value={method}>
          {METHOD_LABELS[method]}
        </option>
      ))}
    </select>
  </label>
)
