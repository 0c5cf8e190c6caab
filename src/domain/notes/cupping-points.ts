export const BODY_VIEWS = ['front', 'back'] as const
export type BodyView = (typeof BODY_VIEWS)[number]

/** `x` is the distance from the body's midline; a place off it has a left and a right point. */
type Place = [key: string, name: string, x: number, y: number]

// The keys are stored in notes, so they never change.
const PLACES: Record<BodyView, Place[]> = {
  front: [
    ['forehead', 'Forehead', 0, 22],
    ['cheek', 'cheek', 14, 44],
    ['under-chin', 'Under the chin', 0, 68],
    ['shoulder-front', 'shoulder, front', 52, 102],
    ['chest', 'chest', 24, 112],
    ['breastbone', 'Breastbone', 0, 130],
    ['upper-arm', 'upper arm', 59, 142],
    ['upper-abdomen', 'upper abdomen', 22, 164],
    ['lower-abdomen', 'lower abdomen', 20, 208],
    ['wrist', 'wrist', 81, 230],
    ['thigh-front', 'thigh, front', 26, 280],
    ['knee', 'knee', 26, 326],
    ['shin', 'shin', 26, 376],
    ['foot', 'foot', 25, 438],
  ],
  back: [
    ['crown', 'Crown (yafukh)', 0, 18],
    ['back-of-head', 'Back of the head (qamahduwa)', 0, 44],
    ['neck', 'side of the neck (akhda)', 15, 67],
    ['base-of-neck', 'Base of the neck (kahil)', 0, 87],
    ['shoulder-back', 'shoulder, back', 44, 98],
    ['between-shoulders', 'Between the shoulder blades', 0, 114],
    ['shoulder-blade', 'shoulder blade', 26, 122],
    ['mid-back', 'mid back', 22, 154],
    ['elbow', 'elbow', 66, 172],
    ['lower-back', 'lower back', 22, 186],
    ['sacrum', 'Sacrum', 0, 210],
    ['hip', 'hip', 30, 230],
    ['thigh-back', 'thigh, back', 26, 285],
    ['knee-back', 'knee, back', 26, 330],
    ['calf', 'calf', 26, 368],
    ['heel', 'heel', 24, 434],
  ],
}

/** The patient's own sides, as they lie from left to right in the drawing. */
export const SIDES = { front: ['Right', 'Left'], back: ['Left', 'Right'] } as const

export const CUPPING_POINTS = BODY_VIEWS.flatMap((view) =>
  PLACES[view].flatMap(([key, name, x, y]) =>
    x === 0
      ? { value: key, label: name, view, x, y }
      : SIDES[view].map((side, index) => ({
          value: `${side.toLowerCase()}-${key}`,
          label: `${side} ${name}`,
          ...{ view, x: index === 0 ? -x : x, y },
        })),
  ),
)

export const namePoints = (points: string[]) =>
  CUPPING_POINTS.flatMap(({ value, label }) => (points.includes(value) ? label : [])).join(' · ')
