import type { Fact, Point, Question, Step, Suitability, TherapyPage } from './therapy-copy'

export const DETOX_PAGE: TherapyPage = {
  path: '/full-body-detox',
  name: 'Full Body Detox',
  title: 'Full Body Detox: Body Reboot 360 (Munzij-Mushil) in Bangalore',
  description:
    'Body Reboot 360 is the Unani Munzij-Mushil course: 4–6 weeks of herbal decoctions and a supervised purge. See the five steps and who it does not suit.',
  keywords: [
    'full body detox',
    'Munzij-Mushil therapy',
    'Body Reboot 360',
    'Unani detox',
    'Bangalore',
  ],
}

const CONSULTATION = { label: 'Initial consultation', value: '30 minutes' }
const PROGRAMME = { label: 'Complete programme', value: '4–6 weeks' }
const MUNZIJ = { label: 'Munzij phase', value: '4–6 weeks' }
const MUSHIL = { label: 'Mushil phase', value: '3–5 days' }

export const DETOX_FACTS: Fact[] = [CONSULTATION, PROGRAMME]
export const DETOX_DURATIONS: Fact[] = [CONSULTATION, PROGRAMME, MUNZIJ, MUSHIL]

export const DETOX_PROBLEMS: Point[] = [
  {
    title: 'Toxin buildup',
    text: 'A heavy, sluggish feeling after months of rich food and little movement. Unani physicians call it imtila, or fullness.',
  },
  { title: 'Chronic fatigue', text: 'You wake up tired, and tea carries you only as far as noon.' },
  {
    title: 'Joint pain',
    text: 'Knees and fingers are stiff in the morning, and the stairs take longer than they did.',
  },
  { title: 'Poor sleep', text: 'You lie awake late, or wake at three and cannot settle again.' },
]

export const DETOX_PHASES = [
  {
    name: 'Munzij',
    meaning: 'First, the ripening',
    duration: MUNZIJ.value,
    text: 'You drink a herbal decoction every day, at home. The tradition holds that it softens and ripens morbid matter, as a fruit must ripen before it leaves the branch.',
  },
  {
    name: 'Mushil',
    meaning: 'Then, the clearing',
    duration: MUSHIL.value,
    text: 'Purgative herbs are given under the doctor’s supervision, to expel what the tradition regards as toxins. In plain words, you will have loose motions, and should plan to stay home.',
  },
]

export const DETOX_BENEFITS: Point[] = [
  {
    title: 'Deep toxin removal',
    text: 'Tanqiya, or cleansing, is the course’s classical aim. “Toxin” here is the Unani idea of a humour in excess, not something a laboratory measures.',
  },
  {
    title: 'Pain relief',
    text: 'The old physicians traced some aches to matter settled in the body, and gave this course before massage or cupping.',
  },
  {
    title: 'Metabolism boost',
    text: 'Unani thought puts good digestion at the root of health. The weeks of light, regular meals are meant to serve it.',
  },
  {
    title: 'Organ enhancement',
    text: 'By tradition, a purge is followed by muqawwiyat: tonics intended to support the stomach and liver.',
  },
  {
    title: '100% herbal',
    text: 'The decoctions are made from plants. Herbs can still have side effects, so you are told what is in yours.',
  },
  {
    title: 'Doctor monitored',
    text: 'The doctor sets each dose, sees you along the way, and stops the course if it does not agree with you.',
  },
]

export const DETOX_JOURNEY: Step[] = [
  {
    title: 'Consultation',
    duration: CONSULTATION.value,
    text: 'The doctor examines you, reads your reports and decides whether the course is safe for you. You hear its full cost before you agree to it.',
  },
  {
    title: 'Munzij: the daily decoction',
    duration: MUNZIJ.value,
    text: 'You take your decoction and keep to simple, home-cooked food. Work and family life go on as usual.',
  },
  {
    title: 'Readiness check',
    duration: 'One visit',
    text: 'The doctor looks at your pulse, urine and strength for the signs of nuzj, or ripeness. The purge waits until you are fit for it.',
  },
  {
    title: 'Mushil: the supervised purge',
    duration: MUSHIL.value,
    text: 'Measured doses, plenty of fluids and rest. Keep these days free of work and travel, and have someone at home with you.',
  },
  {
    title: 'Recovery and review',
    duration: 'At your own pace',
    text: 'Cooling drinks and khichdi lead you back to ordinary meals. At a last visit we agree on the habits worth keeping.',
  },
]

export const DETOX_SUITABILITY: Suitability = {
  suitable: [
    'Chronic joint pain or arthritis',
    'Respiratory issues',
    'Skin disorders',
    'Digestive issues',
    'Obesity or metabolic imbalance',
    'Stress and fatigue',
  ],
  notSuitable: [
    'Pregnant or breastfeeding women',
    'Frail elderly people',
    'Anyone with severe organ failure, such as of the heart, kidneys or liver',
    'Anyone on strong allopathic medication, without clearance from the doctor who prescribed it',
  ],
}

export const detoxTrust = (yearsOfExperience: number): Point[] => [
  {
    title: `${yearsOfExperience}+ years in practice`,
    text: 'Your course is prescribed by a doctor with degrees in Unani medicine.',
  },
  {
    title: 'Examined first',
    text: 'Nothing is sold as a kit. If the course is wrong for you, we say so at the first visit.',
  },
  {
    title: 'Free to stop',
    text: 'You may pause or leave the course at any stage. Just tell us, so that we can guide your meals.',
  },
]

export const DETOX_QUESTIONS: Question[] = [
  {
    question: 'How long does the programme take?',
    answer:
      'Plan for 4 to 6 weeks. Nearly all of that is the Munzij phase, which you follow at home. The Mushil phase at the end takes 3 to 5 days.',
  },
  {
    question: 'Will I have to fast or follow a strict diet?',
    answer:
      'There is no fasting and no juice-only week. You eat light, freshly cooked meals at regular times, and set aside fried, very spicy and packaged food until the course is over.',
  },
  {
    question: 'Can I go to work during the detox?',
    answer:
      'During Munzij, yes. During Mushil you will need rest and a toilet close by, so we fix those dates with you in advance.',
  },
  {
    question: 'Are there side effects?',
    answer:
      'The decoction can be bitter and may cause mild nausea. The purge brings loose motions, and sometimes cramps, weakness or dehydration. If you feel faint, cannot keep fluids down, pass very little urine or see blood, stop the herbs and get medical care at once.',
  },
  {
    question: 'What about the medicines I already take?',
    answer:
      'Keep taking them, and show us every one. Herbs can interact with medicines, and a purge can change how they are absorbed, the contraceptive pill included. We may ask for your own doctor’s clearance before you begin.',
  },
  {
    question: 'What does the full programme cost?',
    answer:
      'That depends on the herbs prescribed, the number of weeks, and whether you add cupping or acupressure. Booking does not commit you to it. You are told the cost at the consultation, and can go home and think it over.',
  },
]

export const DETOX_NOTES = [
  'Bring recent blood reports and all your prescriptions.',
  'Booking a consultation does not commit you to the programme.',
]

export const DETOX_DISCLAIMER =
  'Munzij-Mushil is a traditional Unani regimen, and its aims are described here as that tradition understands them. It is not offered as a cure for any disease, and no result is promised. It does not replace medical care or prescribed medicine. Never attempt a purge on your own.'
