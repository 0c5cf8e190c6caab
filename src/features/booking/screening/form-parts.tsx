import type { ReactNode } from 'react'

interface ChoiceProps {
  name: string
  checked: boolean
  onChoose: () => void
  children: ReactNode
}

export const Choice = ({ name, checked, onChoose, children }: ChoiceProps) => (
  <label className="flex min-h-12 cursor-pointer items-center gap-3 rounded-xl border border-edge px-4 py-2 leading-snug has-checked:border-leaf has-checked:bg-sage">
    <input
      type="radio"
      required
      name={name}
      checked={checked}
      onChange={onChoose}
      className="size-5 shrink-0 accent-leaf"
    />
    {children}
  </label>
)

export interface Guardian {
  name: string
  relation: string
}

export function GuardianFields(props: { value: Guardian; onChange: (value: Guardian) => void }) {
  const field = (name: keyof Guardian, label: string, maxLength: number) => (
    <label className="grid gap-1 font-semibold">
      {label}
      <input
        required
        dir="auto"
        autoCapitalize="words"
        maxLength={maxLength}
        value={props.value[name]}
        onChange={(event) => props.onChange({ ...props.value, [name]: event.target.value })}
        className="control font-normal"
      />
    </label>
  )
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      {field('name', 'Your full name', 200)}
      {field('relation', 'Your relation to the patient', 60)}
    </div>
  )
}
