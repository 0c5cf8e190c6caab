import type { PictureName } from '@/domain/catalogue/pictures'

interface Offering {
  href: string
  picture: PictureName
  /** Its name in the tradition, or its place in the clinic's work. */
  kind: string
  title: string
  summary: string
}

export const CORE_SERVICES: Offering[] = [
  {
    href: '/unani-healthcare',
    picture: 'unani',
    kind: 'The consultation',
    title: 'Unani Healthcare',
    summary:
      'The doctor reads your pulse, goes through your reports and asks how you eat, sleep and work. You leave with a plan of food, routine and, where it is needed, herbal medicine.',
  },
  {
    href: '/cupping-therapy',
    picture: 'cupping',
    kind: 'The cups',
    title: 'Hijama and Cupping',
    summary:
      'Cups are set on the skin with gentle suction for 5 to 15 minutes. Dry cupping stops there. In wet cupping, or Hijama, a little blood is drawn through shallow scratches.',
  },
  {
    href: '/acupressure-therapy',
    picture: 'acupressure',
    kind: 'The hands',
    title: 'Acupressure',
    summary:
      'Steady pressure from thumb and palm on chosen points of the hands, feet and body. There are no needles and no medicines, and you tell us how firm is firm enough.',
  },
]

export const PROGRAMMES: (Offering & { facts: { label: string; value: string }[] })[] = [
  {
    href: '/greek-regimen-therapy',
    picture: 'greek-regimen',
    kind: 'Ilaj bil Tadbeer',
    title: 'Greek Regimen Therapy',
    summary:
      'Unani’s treatment by regimen. The doctor chooses among cupping, massage, steam and diet to suit your temperament, and puts them in order as one course.',
    facts: [
      { label: 'Each session', value: '60 to 90 minutes' },
      { label: 'A course', value: '3 to 15 sessions' },
    ],
  },
  {
    href: '/full-body-detox',
    picture: 'detox',
    kind: 'Munzij-Mushil therapy',
    title: 'Body Reboot 360',
    summary:
      'Our full body detox, in the classical two stages: some weeks of herbal decoctions, then a few days of purgation under the doctor’s supervision.',
    facts: [
      { label: 'First consultation', value: '30 minutes' },
      { label: 'The programme', value: '4 to 6 weeks' },
    ],
  },
]

export const WHAT_IS_CUPPING = [
  'A cup is placed on the skin and some of its air is drawn out. The skin and the muscle beneath it lift a little, and blood gathers there. Most people feel a firm pull and a spreading warmth.',
  'The Arabic name, Hijama, comes from a word for drawing out. In Unani medicine it is one of the regimens, used alongside diet and medicine, and only after the doctor has seen that it suits you.',
  'The cups leave round marks, which usually fade in one to two weeks.',
]

/** The tabs of a local trial that has no videos yet. */
export const SAMPLE_VIDEO_TITLES = ['Dry cupping', 'Wet cupping', 'Aftercare']

export const CUPPING_HISTORY = [
  {
    when: 'About 400 BCE',
    where: 'Greece',
    what: 'The physicians of the school of Hippocrates describe cups of different shapes, and when to use each.',
  },
  {
    when: '7th century',
    where: 'Arabia',
    what: 'Hijama is commended in the sayings of the Prophet Muhammad (peace be upon him). Many keep it as a Sunnah.',
  },
  {
    when: '1025',
    where: 'Persia',
    what: 'Ibn Sina completes the Canon of Medicine, which sets down where to cup, when, and on whom not to.',
  },
  {
    when: 'Today',
    where: 'India',
    what: 'Unani is taught in degree colleges and recognised under the Ministry of Ayush, with cupping among its regimens.',
  },
]
