'use client'

import { useField } from '@payloadcms/ui'
import { BODY_VIEWS, namePoints } from '@/domain/notes/cupping-points'
import { BodyDrawing } from './body-drawing'
import { pointsIn } from './use-note-content'

export function PointsField({ path, readOnly }: { path: string; readOnly?: boolean }) {
  const { value, setValue } = useField({ path })
  const points = pointsIn(value)
  const toggle = (point: string) =>
    setValue(points.includes(point) ? points.filter((each) => each !== point) : [...points, point])
  return (
    <fieldset className="field-type cupping-points" disabled={readOnly}>
      <legend className="field-label">Cupping points</legend>
      <p role="status" className={points.length > 0 ? undefined : 'quiet'}>
        {namePoints(points) || 'Tap where the cups went. Left and right are the patient’s own.'}
      </p>
      <div className="body-drawings">
        {BODY_VIEWS.map((view) => (
          <BodyDrawing key={view} view={view} points={points} onToggle={toggle} />
        ))}
      </div>
    </fieldset>
  )
}
