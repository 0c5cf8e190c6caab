import type { ComponentProps } from 'react'
import type { Draft } from './draft'

interface PatientFieldsProps {
  draft: Draft
  invalidField?: string
  /** For a clinic that has not listed its practitioners. */
  offersWoman: boolean
  whatsAppConsent: string | null
  onChange: (change: Partial<Draft>) => void
}

export function PatientFields({
  draft,
  invalidField,
  offersWoman,
  whatsAppConsent,
  onChange,
}: PatientFieldsProps) {
  const text = (
    name: 'fullName' | 'phone' | 'email',
    label: string,
    input: ComponentProps<'input'>,
  ) => (
    <label className="grid gap-1 font-semibold first:sm:col-span-2">
      {label}
      <input
        name={name}
        required
        value={draft[name]}
        {...input}
        aria-invalid={invalidField === name}
        onChange={(event) => onChange({ [name]: event.target.value })}
        className="control font-normal disabled:border-dashed disabled:bg-transparent"
      />
    </label>
  )
  const tick = (
    name: string,
    label: string,
    checked: boolean,
    change: (checked: boolean) => Partial<Draft>,
  ) => (
    <label className="flex gap-3 leading-snug sm:col-span-2">
      <input
        type="checkbox"
        name={name}
        checked={checked}
        onChange={(event) => onChange(change(event.target.checked))}
        className="size-6 shrink-0 accent-leaf"
      />
      {label}
    </label>
  )

  return (
    <div className="grid gap-4 sm:grid-cols-2">
      {text('fullName', 'Full name', {
        autoComplete: 'name',
        autoCapitalize: 'words',
        dir: 'auto',
      })}
      {text('phone', 'Phone', { type: 'tel', autoComplete: 'tel' })}
      {text('email', 'Email', {
        type: 'email',
        autoComplete: 'email',
        spellCheck: false,
        ...(draft.noEmail && { disabled: true, value: '' }),
      })}
      <div className="grid gap-2 sm:col-span-2">
        {tick('noEmail', 'I have no e-mail', draft.noEmail, (noEmail) => ({ noEmail }))}
        {draft.noEmail && (
          <p role="status" className="text-sm leading-snug text-muted sm:col-span-2">
            Your phone is enough. Once you have booked, we show you a link to save, for moving or
            cancelling.
          </p>
        )}
      </div>
      {whatsAppConsent &&
        tick('whatsapp', whatsAppConsent, draft.whatsapp, (whatsapp) => ({ whatsapp }))}
      <label className="grid gap-1 font-semibold sm:col-span-2">
        <span>
          Notes <span className="text-sm font-normal text-muted">(optional)</span>
        </span>
        <textarea
          name="notes"
          rows={2}
          dir="auto"
          placeholder="What troubles you, and since when"
          value={draft.notes}
          aria-invalid={invalidField === 'notes'}
          onChange={(event) => onChange({ notes: event.target.value })}
          className="control font-normal placeholder:text-muted"
        />
      </label>
      {offersWoman &&
        tick(
          'womanPractitioner',
          'I would like a woman practitioner',
          draft.practitioner === 'woman',
          (woman) => ({ practitioner: woman ? 'woman' : null }),
        )}
      {tick(
        'followUp',
        'The clinic may contact me if I do not finish booking',
        draft.followUp,
        (followUp) => ({ followUp }),
      )}
    </div>
  )
}
