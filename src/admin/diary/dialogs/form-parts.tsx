import { usePayloadAPI } from '@payloadcms/ui'
import type * as z from 'zod/mini'
import { formatTime } from '@/domain/clinic-time'
import type { PractitionerChoice } from '@/domain/schedule/practitioner'

/** Asks one of the appointments' endpoints. Until the answer comes, `answer` is the last question's. */
export function useAnswer<Answer>(
  path: string,
  question: Record<string, string | number | null>,
  schema: z.ZodMiniType<Answer>,
) {
  const given = Object.entries(question).flatMap(([name, value]) =>
    value ? [[name, String(value)]] : [],
  )
  // Payload appends a query of its own.
  const [response] = usePayloadAPI(`/api/appointments/${path}?${new URLSearchParams(given)}&`)
  const { isLoading, isError } = response
  return {
    answer: schema.safeParse(response.data).data,
    isCurrent: !isLoading && !isError,
    isError,
  }
}

interface ChoiceProps<Value> {
  label: string
  value: Value
  onChange: (value: Value) => void
}

/** The chosen time stays in the list, whether or not it is among `times`. */
export const TimeSelect = ({
  label,
  value,
  times,
  onChange,
}: ChoiceProps<string> & { times: string[] }) => (
  <label>
    {label}
    <select value={value} onChange={({ target }) => onChange(target.value)}>
      {[...new Set([...times, value])].sort().map((time) => (
        <option key={time} value={time}>
          {formatTime(time)}
        </option>
      ))}
    </select>
  </label>
)

interface PractitionerSelectProps extends ChoiceProps<string | null> {
  team: PractitionerChoice[]
  /** The words for choosing none of them. */
  none: string
}

export const PractitionerSelect = ({
  label,
  value,
  team,
  none,
  onChange,
}: PractitionerSelectProps) =>
  team.length > 0 && (
    <label>
      {label}
      <select value={value ?? ''} onChange={({ target }) => onChange(target.value || null)}>
        {team.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
        <option value="">{none}</option>
      </select>
    </label>
  )

export const Tick = ({ name, children }: { name: string; children: string }) => (
  <label className="tick">
    <input type="checkbox" name={name} />
    {children}
  </label>
)
