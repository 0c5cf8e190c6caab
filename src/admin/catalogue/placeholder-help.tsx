import type { ServerComponentProps } from 'payload'
import { clinicOf } from '@/admin/desk/clinic-of'
import { CONDITIONS, PLACEHOLDERS } from '@/domain/catalogue/placeholders'

function Meanings({ of }: { of: [name: string, meaning: string | number][] }) {
  return (
    <dl>
      {of.map(([name, meaning]) => (
        <div key={name}>
          <dt>{`{${name}}`}</dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  )
}

export async function PlaceholderHelp({ payload }: ServerComponentProps) {
  const clinic = await clinicOf(payload)
  return (
    <section className="placeholder-help">
      <h4>Words that follow your settings</h4>
      <p>
        Type one of these in any text, with its brackets. If its setting is empty, that sentence is
        left out.
      </p>
      <Meanings
        of={Object.entries(PLACEHOLDERS).map(([name, of]) => [name, of(clinic) ?? 'Empty now'])}
      />
      <p>A line that starts with one of these shows only while:</p>
      <Meanings of={Object.entries(CONDITIONS).map(([name, { when }]) => [name, when])} />
    </section>
  )
}
