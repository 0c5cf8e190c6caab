import { withIds } from '../insert-published'
import { lines, type PageSeed } from './page-seed'

export const acupressure: PageSeed = {
  key: 'acupressure',
  seoTitle: 'Acupressure Therapy in {city}',
  seoDescription:
    'Acupressure uses steady finger pressure, with no needles. See ten kinds of session, what each involves and who should wait.',
  keywords: 'acupressure, pressure point therapy, {area}, {city}',
  service: 'acupressure',
  acupressure: {
    hero: {
      eyebrow: 'Acupressure therapy',
      title: 'Steady hands, and no needles',
      intro:
        'The practitioner finds a point, presses until you feel it, holds for a few slow breaths and moves to the next. You sit or lie down, fully clothed.',
    },
    treatments: {
      eyebrow: 'Reasons to come',
      title: 'Where we press depends on why you came',
      intro:
        'Every first visit starts with a few questions and an examination. You are then told how long the session will take and what it will cost.',
      cards: withIds([
        {
          id: 'acupressure-back',
          title: 'Back and neck pain',
          category: 'Pain Management',
          text: 'You lie face down while the practitioner works along both sides of the spine, then the tops of the shoulders.',
        },
        {
          id: 'acupressure-headache',
          title: 'Headache and migraine',
          category: 'Pain Management',
          text: 'A quiet, seated session on the temples, the base of the skull and the web of the thumb. Come between attacks.',
        },
        {
          id: 'acupressure-circulation',
          title: 'Tired, heavy legs',
          category: 'Circulatory',
          text: 'Light pressure on the soles and ankles, after a check of your legs. A hot or swollen calf is never pressed.',
        },
        {
          id: 'acupressure-stress',
          title: 'Stress and tension',
          category: 'Wellness',
          text: 'Slow holds on the wrists, brow and shoulders, paced to your breathing. You need not talk unless you wish to.',
        },
        {
          id: 'acupressure-sleep',
          title: 'Disturbed sleep',
          category: 'Wellness',
          text: 'We ask about your evenings first, then show you points at the wrist and behind the ear to press at bedtime.',
        },
        {
          id: 'acupressure-skin',
          title: 'Skin concerns',
          category: 'Dermatological',
          text: 'The tradition uses points at the elbow and knee, away from the sore skin. Carry on with your prescribed creams.',
        },
        {
          id: 'acupressure-thyroid',
          title: 'Living with a thyroid condition',
          category: 'Endocrine',
          text: 'A restful session on the hands and feet, never the front of the neck. It does not replace your tablets or tests.',
        },
        {
          id: 'acupressure-knee',
          title: 'Knee pain',
          category: 'Musculoskeletal',
          text: 'The knee is examined first. Pressure goes on the muscles above and below it, and stays off a swollen joint.',
        },
        {
          id: 'acupressure-shoulder',
          title: 'Stiff shoulder',
          category: 'Musculoskeletal',
          text: 'Points around the shoulder blade and upper arm, followed by gentle movement within your comfortable range.',
        },
        {
          id: 'acupressure-womens-health',
          title: 'Women’s wellbeing',
          category: 'Reproductive Health',
          text: 'A private consultation, then light work on the lower legs and back. Tell us first if you could be pregnant.',
        },
      ]),
    },
    reasons: {
      eyebrow: 'Our approach',
      title: 'Why choose acupressure here',
      intro: 'It is the simplest therapy we offer, and we give it the same attention as the rest.',
      points: withIds([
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
      ]),
    },
    suitability: {
      eyebrow: 'Before you book',
      title: 'Is acupressure right for you?',
      suitableTitle: 'Worth asking about if',
      suitable: lines(
        'You would like a hands-on therapy without needles or cups',
        'You carry the day’s tension in your neck, jaw or shoulders',
        'You find it hard to lie face down, and prefer to sit',
        'You want something gentle alongside your regular care',
      ),
      notSuitableTitle: 'Not for you, or not yet, if',
      notSuitable: lines(
        'You are pregnant, as some points are avoided altogether',
        'You have a fracture, a wound or a swollen joint in the area',
        'You have had a blood clot, or bruise very easily',
        'The pain is sudden, severe or comes with fever',
      ),
    },
    closing: {
      title: 'Start with a single session',
      intro: 'See how it feels, and then decide whether you would like another.',
    },
  },
}
