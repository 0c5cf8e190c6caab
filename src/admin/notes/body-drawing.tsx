import { CUPPING_POINTS, SIDES, type BodyView } from '@/domain/notes/cupping-points'

const [WIDTH, HEIGHT] = [204, 460]

/** One half of the body, from the crown down the arm and the leg. The other is its mirror image. */
const OUTLINE = `M0 8C14 8 23 18 23 34C23 46 18 56 12 61L12 72C20 80 40 82 52 88C62 93 66 104 67 118
C69 136 72 152 75 168C80 186 86 210 88 232C94 240 98 250 96 260C94 270 86 272 82 264C78 256 75 246 75 236
C68 216 60 196 56 174C52 160 49 146 46 134C45 152 41 170 41 186C42 204 49 220 49 244C49 274 44 304 41 330
C44 350 44 368 39 390C36 406 33 418 32 430C36 438 42 446 38 451C32 455 16 454 14 449C13 442 15 436 15 428
C14 410 9 390 9 368C9 354 11 342 11 330C8 306 4 282 3 260L0 256`

const DETAILS: Record<BodyView, string> = {
  front:
    'M12 61Q6 66 0 66M6 32q4 -3 9 0M7 88Q22 85 38 92M6 136Q24 146 40 132M0 186a2 2 0 0 1 0 4M42 222Q24 234 8 250',
  back: 'M0 74V252M14 104Q13 128 22 140Q36 132 40 114M0 252Q22 266 44 254',
}

interface BodyDrawingProps {
  view: BodyView
  points: string[]
  /** Without it the drawing only shows the points. */
  onToggle?: (point: string) => void
}

export function BodyDrawing({ view, points, onToggle }: BodyDrawingProps) {
  // The last visit's drawings are too small for the words.
  const [left, right] = SIDES[view].map((side) => (onToggle ? side : side.charAt(0)))
  const name = view === 'front' ? 'Front' : 'Back'
  const spots = CUPPING_POINTS.filter((point) => point.view === view)
  return (
    <div className="body-drawing" role="group" aria-label={name}>
      <div className="body-drawing__figure">
        <svg viewBox={`${-WIDTH / 2} 0 ${WIDTH} ${HEIGHT}`} aria-hidden>
          {[1, -1].map((side) => (
            <g key={side} transform={`scale(${side} 1)`}>
              <path d={OUTLINE} className="body-drawing__outline" />
              <path d={DETAILS[view]} className="body-drawing__detail" />
            </g>
          ))}
          {!onToggle &&
            spots
              .filter(({ value }) => points.includes(value))
              .map(({ value, x, y }) => <circle key={value} cx={x} cy={y} r={10} />)}
        </svg>
        {onToggle &&
          spots.map(({ value, label, x, y }) => (
            <input
              key={value}
              type="checkbox"
              aria-label={label}
              title={label}
              checked={points.includes(value)}
              onChange={() => onToggle(value)}
              style={{ left: `${50 + (100 * x) / WIDTH}%`, top: `${(100 * y) / HEIGHT}%` }}
            />
          ))}
      </div>
      <p aria-hidden>
        <span>{left}</span>
        <strong>{name}</strong>
        <span>{right}</span>
      </p>
    </div>
  )
}
