import type { Erasure } from '@/domain/patients/privacy-match'

export function ErasureSummary({
  erasure: { removed, kept },
  done,
}: {
  erasure: Erasure
  done?: boolean
}) {
  const [removes, keeps] = done ? ['Removed', 'Kept'] : ['Erasing removes', 'It keeps']
  return (
    <>
      {removed.length > 0 && (
        <>
          <h3>{removes}</h3>
          <ul aria-label={removes}>
            {removed.map((what, index) => (
              <li key={index}>{what}</li>
            ))}
          </ul>
        </>
      )}
      <h3>{removed.length > 0 ? keeps : 'Already erased, but for'}</h3>
      <ul aria-label={keeps}>
        {kept.map(({ what, why }, index) => (
          <li key={index}>
            {what}. <span className="quiet">{why}</span>
          </li>
        ))}
      </ul>
    </>
  )
}
