import { amountOf } from '@/domain/money/bill'
import { readLine, type TypedLine } from '@/domain/money/bill-form'
import type { BillDraft } from '@/domain/money/bill-view'
import { formatPaise } from '@/domain/money/paise'

export const FREE_LINE = 'free'

export const newLine = (choice: string): TypedLine => ({
  ...{ service: choice === FREE_LINE ? null : choice, label: '' },
  ...{ quantity: '1', price: '', withSteam: false },
})

export function ServiceOptions({ services }: Pick<BillDraft, 'services'>) {
  const group = (label: string, addOn: boolean) =>
    services.some((service) => service.addOn === addOn) && (
      <optgroup label={label}>
        {services
          .filter((service) => service.addOn === addOn)
          .map((service) => (
            <option key={service.id} value={service.id}>
              {service.label}
            </option>
          ))}
      </optgroup>
    )
  return (
    <>
      {group('Add-ons', true)}
      {group('Services', false)}
    </>
  )
}

interface LineFieldsProps {
  draft: BillDraft
  line: TypedLine
  /** Null removes it. */
  onChange: (line: TypedLine | null) => void
}

export function LineFields({ draft, line, onChange }: LineFieldsProps) {
  const { asked, setPrice } = readLine(draft, line)
  const steam = draft.services.find(({ id }) => id === line.service)?.withSteamPaise
  const change = (changes: Partial<TypedLine>) => onChange({ ...line, ...changes })
  return (
    <li className="bill-line">
      {asked.service ? (
        <select
          aria-label="Service"
          value={asked.service}
          onChange={({ target }) => change({ ...newLine(target.value), quantity: line.quantity })}
        >
          <ServiceOptions services={draft.services} />
        </select>
      ) : (
        <input
          aria-label="What it is for"
          placeholder="Medicine, or anything else"
          dir="auto"
          maxLength={120}
          value={line.label}
          onChange={({ target }) => change({ label: target.value })}
        />
      )}
      <button type="button" aria-label={`Remove ${asked.label}`} onClick={() => onChange(null)}>
        ×
      </button>
      <div>
        <input
          aria-label="Quantity"
          inputMode="numeric"
          value={line.quantity}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => change({ quantity: target.value })}
        />
        ×
        {setPrice === null ? (
          <input
            aria-label="Price (₹)"
            placeholder="Price ₹"
            inputMode="decimal"
            value={line.price}
            onChange={({ target }) => change({ price: target.value })}
          />
        ) : (
          <span>{formatPaise(setPrice)}</span>
        )}
        {typeof steam === 'number' && (
          <label className="tick">
            <input
              type="checkbox"
              checked={line.withSteam}
              onChange={({ target }) => change({ withSteam: target.checked })}
            />
            With steam
          </label>
        )}
        <strong>{formatPaise(amountOf(asked))}</strong>
      </div>
    </li>
  )
}
