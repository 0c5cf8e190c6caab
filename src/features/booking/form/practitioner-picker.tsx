import type { PractitionerChoices } from '@/domain/booking/practitioner-choices'
import { isByName, type Preference } from '@/domain/schedule/preference'
import { Notice } from '@/ui/controls/notice'

interface PractitionerPickerProps {
  choices: PractitionerChoices
  /** '' until one is chosen. */
  service: string
  value: Preference
  /** The value in words. Null also for someone who has left. */
  withWhom: string | null
  onChange: (preference: Preference) => void
}

/** Says who gives the service where the choices do not. */
function whoGivesIt([first, ...others]: PractitionerChoices['able']) {
  if (!first || others.some(({ sex }) => sex !== first.sex)) return null
  return others.length === 0
    ? `${first.name}, a ${first.sex}, gives this service.`
    : `All who give this service are ${first.sex === 'man' ? 'men' : 'women'}.`
}

function whyNot({ service, value, withWhom }: PractitionerPickerProps) {
  if (!withWhom) return 'The practitioner you asked for can no longer be booked.'
  return isByName(value)
    ? `${withWhom} does not give ${service}.`
    : `${withWhom} is not available${service && ` for ${service}`}.`
}

export function PractitionerPicker(props: PractitionerPickerProps) {
  const { choices, service, value, onChange } = props
  const { able, sexes, named, canBeKept } = choices
  const note = service && whoGivesIt(able)
  const hint = note && <p className="text-sm leading-snug text-muted">{note}</p>
  if (canBeKept && (able.length === 0 || sexes.length + named.length === 0)) return hint

  const choice = (preference: Preference, label: string) => (
    <label
      key={preference}
      className="choice min-h-12 px-2 py-1 text-center text-[1.0625rem] leading-tight wrap-anywhere"
    >
      <input
        type="radio"
        name="practitioner"
        checked={preference === value}
        onChange={() => onChange(preference)}
      />
      {label}
    </label>
  )
  return (
    <fieldset className="grid gap-1.5">
      <legend className="mb-1 font-semibold">Whom would you like to see?</legend>
      <div className="grid auto-cols-fr grid-flow-col gap-1.5">
        {choice(null, 'Anyone')}
        {sexes.map((sex) => choice(sex, `A ${sex}`))}
      </div>
      <div className="grid grid-cols-2 gap-1.5 empty:hidden sm:grid-cols-3">
        {named.map(({ id, name }) => choice(id, name))}
      </div>
      {hint}
      {!canBeKept && (
        <Notice role="alert" tone="trouble" className="mt-1 wrap-anywhere">
          <p>
            <strong>{whyNot(props)}</strong> Please choose again to see the free times.
          </p>
        </Notice>
      )}
    </fieldset>
  )
}
