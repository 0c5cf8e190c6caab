export const OUR_APPROACH = [
  'Unani medicine began with the physicians of Greece, grew in the hospitals of Baghdad and Persia, and has been at home in India for centuries. It starts from mizaj, your own temperament, and from the plain facts of your day: food, sleep, work and worry.',
  'Tadbeer is its word for regimen: care by cupping, massage, steam and routine. That is the heart of our work. We practise it alongside modern medicine, and will never ask you to stop what another doctor has prescribed.',
]

export const SPECIALISATIONS = [
  'Unani consultation and pulse reading',
  'Hijama: wet and dry cupping',
  'Greek regimen (Ilaj bil Tadbeer)',
  'Munzij-Mushil therapy',
  'Acupressure and massage',
  'Leech therapy',
  'Steam bath therapy',
  'Diet planning',
]

export const REASONS_TO_CONSULT = [
  {
    area: 'Back, neck and joints',
    reasons: 'Backache, a stiff neck or shoulder, sore knees and heels',
  },
  {
    area: 'Sport and work',
    reasons: 'Strains, tight muscles, and aches from long hours of sitting',
  },
  { area: 'Head and sleep', reasons: 'Headaches, stress, poor sleep and lasting tiredness' },
  { area: 'Digestion', reasons: 'Acidity, bloating, constipation and a poor appetite' },
  {
    area: 'Skin and breathing',
    reasons: 'Acne, itching, hair fall, and coughs that come with the season',
  },
  {
    area: 'Long-term illness',
    reasons: 'Questions of food and routine, beside your own doctor’s care',
  },
]

export const FIRST_VISIT = [
  {
    title: 'You tell us',
    text: 'Come 15 minutes early, in loose clothes, with your reports and the medicines you take. We begin with your story.',
  },
  {
    title: 'The doctor examines',
    text: 'Your pulse, the place that troubles you and your general health. If you need a test or a specialist first, we say so.',
  },
  {
    title: 'You decide',
    text: 'You hear what we suggest, how long it takes and what it costs. Nothing begins until you agree, and you may stop at any point.',
  },
]
