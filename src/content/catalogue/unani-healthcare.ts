import type { Step, TherapyPage } from './therapy-copy'

export const UNANI_PAGE: TherapyPage = {
  path: '/unani-healthcare',
  name: 'Unani Healthcare',
  title: 'Unani Doctor’s Consultation in Bangalore',
  description:
    'What happens in a Unani consultation, what to bring, and 28 common reasons people come to see the doctor, alongside their regular medical care.',
  keywords: ['Unani medicine', 'Unani doctor', 'hakim', 'Frazer Town', 'Bangalore'],
}

export const HUMOURS = [
  { name: 'Dam', english: 'Blood', quality: 'Hot and moist' },
  { name: 'Safra', english: 'Yellow bile', quality: 'Hot and dry' },
  { name: 'Balgham', english: 'Phlegm', quality: 'Cold and moist' },
  { name: 'Sauda', english: 'Black bile', quality: 'Cold and dry' },
]

export const UNANI_VISIT: Step[] = [
  {
    title: 'Your story',
    text: 'Begin with what troubles you. We then ask about appetite, sleep, digestion, work and worry.',
  },
  {
    title: 'Pulse and examination',
    text: 'The doctor reads your nabz, or pulse, examines you, and goes through your reports and prescriptions.',
  },
  {
    title: 'Advice, simplest first',
    text: 'Food and routine come first. A therapy or a Unani medicine is added only where the doctor sees a need.',
  },
  {
    title: 'The next step',
    text: 'You hear the cost before anything begins, and when to return. If you need a specialist, we say so.',
  },
]
