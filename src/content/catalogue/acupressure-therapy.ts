import type { Point, Suitability, TherapyPage } from './therapy-copy'

export const ACUPRESSURE_PAGE: TherapyPage = {
  path: '/acupressure-therapy',
  name: 'Acupressure Therapy',
  title: 'Acupressure Therapy in Bangalore',
  description:
    'Acupressure uses steady finger pressure, with no needles. See ten kinds of session, what each involves and who should wait.',
  keywords: ['acupressure', 'pressure point therapy', 'Frazer Town', 'Bangalore'],
}

export const ACUPRESSURE_REASONS: Point[] = [
  {
    title: 'Nothing pierces the skin',
    text: 'The points are those of acupuncture, but we use only thumbs, fingers and palms. You feel a dull, spreading ache that stops when the hand lifts.',
  },
  {
    title: 'You stay in your own clothes',
    text: 'There is no oil and no changing. Wear something loose that rolls up to the knee and the elbow.',
  },
  {
    title: 'A doctor is at hand',
    text: 'This is a clinic, so a pain that needs an X-ray or a blood test is sent for one before anyone presses on it.',
  },
  {
    title: 'You learn a little yourself',
    text: 'Before you leave we show you two or three points, how hard to press them, and when to leave them alone.',
  },
]

export const ACUPRESSURE_SUITABILITY: Suitability = {
  suitable: [
    'You would like a hands-on therapy without needles or cups',
    'You carry the day’s tension in your neck, jaw or shoulders',
    'You find it hard to lie face down, and prefer to sit',
    'You want something gentle alongside your regular care',
  ],
  notSuitable: [
    'You are pregnant, as some points are avoided altogether',
    'You have a fracture, a wound or a swollen joint in the area',
    'You have had a blood clot, or bruise very easily',
    'The pain is sudden, severe or comes with fever',
  ],
}
