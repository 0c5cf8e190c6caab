import { withIds } from '../insert-published'
import { lines, type PageSeed } from './page-seed'

export const about: PageSeed = {
  key: 'about',
  seoTitle: 'About Us',
  seoDescription:
    'Meet our Unani doctor, read how we work and what people consult us about, and see what happens on a first visit.',
  about: {
    hero: {
      eyebrow: 'An old medicine, an unhurried clinic',
      title: 'About Us',
      intro:
        '{clinic} is a Unani and Hijama clinic in {area}, {city}. People come to us with pain, and with a wish to be heard properly.',
    },
    approach: {
      eyebrow: 'Our approach',
      title: 'The person first, and then the complaint',
      text: lines(
        'Unani medicine began with the physicians of Greece, grew in the hospitals of Baghdad and Persia, and has been at home in India for centuries. It starts from mizaj, your own temperament, and from the plain facts of your day: food, sleep, work and worry.',
        'Tadbeer is its word for regimen: care by cupping, massage, steam and routine. That is the heart of our work. We practise it alongside modern medicine, and will never ask you to stop what another doctor has prescribed.',
      ),
    },
    doctor: {
      eyebrow: 'Who you will see',
      intro: 'A Unani physician with {doctorYears}+ years of experience.',
      specialisations: lines(
        'Unani consultation and pulse reading',
        'Hijama: wet and dry cupping',
        'Greek regimen (Ilaj bil Tadbeer)',
        'Munzij-Mushil therapy',
        'Acupressure and massage',
        'Leech therapy',
        'Steam bath therapy',
        'Diet planning',
      ),
    },
    reasons: {
      eyebrow: 'Conditions we see',
      title: 'What people consult us about',
      intro:
        'These are reasons to come and talk. What can be done differs from person to person, and we promise no result.',
      points: withIds([
        {
          title: 'Back, neck and joints',
          text: 'Backache, a stiff neck or shoulder, sore knees and heels',
        },
        {
          title: 'Sport and work',
          text: 'Strains, tight muscles, and aches from long hours of sitting',
        },
        { title: 'Head and sleep', text: 'Headaches, stress, poor sleep and lasting tiredness' },
        { title: 'Digestion', text: 'Acidity, bloating, constipation and a poor appetite' },
        {
          title: 'Skin and breathing',
          text: 'Acne, itching, hair fall, and coughs that come with the season',
        },
        {
          title: 'Long-term illness',
          text: 'Questions of food and routine, beside your own doctor’s care',
        },
      ]),
    },
    visit: {
      eyebrow: 'What to expect',
      title: 'Your first visit',
      intro: '{ifWomanPractitioner} If you would like a woman practitioner, tell us when you book.',
      steps: withIds([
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
      ]),
    },
    closing: {
      title: 'Begin with a conversation',
      intro:
        'Bring your reports and your questions. There is no need to choose a therapy beforehand.',
    },
  },
}
