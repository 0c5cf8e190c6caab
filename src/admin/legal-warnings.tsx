export function LegalWarnings({ warnings }: { warnings: { sentence: string; why: string }[] }) {
  if (warnings.length === 0) return null
  return (
    <section className="advice__warnings" aria-label="Read these again">
      <h4>Read these again</h4>
      {warnings.map(({ sentence, why }, index) => (
        <p key={index}>
          <q>{sentence}</q> {why}
        </p>
      ))}
      <p>This is only a warning: you can still publish.</p>
    </section>
  )
}
