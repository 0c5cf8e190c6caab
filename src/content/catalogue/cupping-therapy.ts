import type { Step, Suitability, TherapyPage } from './therapy-copy'

export const CUPPING_PAGE: TherapyPage = {
  path: '/cupping-therapy',
  name: 'Cupping Therapy',
  title: 'Hijama and Cupping Therapy in Bangalore',
  description:
    'Wet and dry cupping at a Unani clinic: how the two differ, what happens in a visit, how to prepare and who should not have it.',
  keywords: ['Hijama', 'cupping therapy', 'wet cupping', 'dry cupping', 'Bangalore'],
}

export const CUPPING_COMPARISON = [
  {
    label: 'What is done',
    dry: 'Suction alone, with the cups still or gliding',
    wet: 'Suction, shallow scratches, then suction again',
  },
  { label: 'Blood drawn', dry: 'None', wet: 'A small amount' },
  { label: 'How it feels', dry: 'A firm, warm pull', wet: 'The same pull, and a light scratching' },
  {
    label: 'Afterwards',
    dry: 'Round marks for a week or two',
    wet: 'A dressing for a day, then marks and fine scabs',
  },
]

export const CUPPING_VISIT: Step[] = [
  {
    title: 'Come prepared',
    text: 'Bathe, wear something loose and avoid a heavy meal for 2 to 3 hours. Arrive 15 minutes early, with a list of your medicines.',
  },
  {
    title: 'Talk it through',
    text: 'The doctor examines you, says whether cupping suits you, and explains the kind, the number of cups and the price.',
  },
  {
    title: 'Lie still',
    text: 'The cups stay in place for 5 to 15 minutes. Only the area being cupped is uncovered, and you can stop at any time.',
  },
  {
    title: 'Leave slowly',
    text: 'We clean the skin and dress it if needed. Sit for a while, have some water, and take it easy until tomorrow.',
  },
]

export const CUPPING_SUITABILITY: Suitability = {
  suitable: [
    'Your back, neck or shoulders ache from work or travel',
    'Your muscles stay tight after sport',
    'You get recurring headaches and would like an opinion',
    'You wish to have Hijama as a Sunnah',
  ],
  notSuitable: [
    'You are pregnant',
    'You have anaemia or a bleeding disorder, or take blood thinners',
    'You have a fever, or broken or infected skin in the area',
    'You have a serious heart, kidney or liver illness',
  ],
}
