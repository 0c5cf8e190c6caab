import type { ServiceId } from './service-ids'
import type { Fact, Point, Question, Step, TherapyPage } from './therapy-copy'

export const GREEK_REGIMEN_PAGE: TherapyPage = {
  path: '/greek-regimen-therapy',
  name: 'Greek Regimen Therapy',
  title: 'Greek Regimen Therapy (Ilaj bil Tadbeer) in Bangalore',
  description:
    'A course of cupping, massage, steam and diet, planned by a Unani doctor. See how the 60–90 minute sessions go, how many are usual, and book a consultation.',
  keywords: ['Greek regimen therapy', 'Ilaj bil Tadbeer', 'regimental therapy', 'Bangalore'],
}

export const REGIMEN_FACTS: Fact[] = [
  { label: 'Each session', value: '60–90 minutes' },
  { label: 'Recent complaint', value: '3–7 sessions' },
  { label: 'Long-standing', value: '7–15 sessions' },
]

export const REGIMEN_STEPS: Step[] = [
  {
    title: 'Assessment',
    text: 'The doctor takes your history, reads your pulse and judges your mizaj, or temperament. Bring your reports and medicines.',
  },
  {
    title: 'Your regimen',
    text: 'You are told which therapies are proposed, in what order, over how many sessions and at what cost. Then you decide.',
  },
  {
    title: 'The sessions',
    text: 'A visit usually joins two therapies, such as massage and then cupping, with time to rest at the end.',
  },
  {
    title: 'Review',
    text: 'We compare how you are with how you came. The course is then continued, changed or stopped.',
  },
]

export const REGIMEN_THERAPIES: (Point & { service: ServiceId; english: string })[] = [
  {
    service: 'wet-cupping',
    title: 'Hijama',
    english: 'Cupping',
    text: 'Wet or dry, on points that the doctor chooses at each visit.',
  },
  {
    service: 'oil-massage',
    title: 'Dalk',
    english: 'Massage',
    text: 'Soft or firm, with warm oil. It often opens a session.',
  },
  {
    service: 'steam-bath',
    title: 'Hammam',
    english: 'Steam bath',
    text: 'A short, watched spell of moist heat, and a slow cooling.',
  },
  {
    service: 'leech-therapy',
    title: 'Irsal-e-Alaq',
    english: 'Leech therapy',
    text: 'For one small area, and only if you are willing.',
  },
  {
    service: 'sports-massage',
    title: 'Riyazat',
    english: 'Movement',
    text: 'Stretches learnt here and repeated at home between visits.',
  },
  {
    service: 'diet-plans',
    title: 'Ghiza',
    english: 'Diet',
    text: 'A few changes at the table, kept up through the course.',
  },
]

export const REGIMEN_CONDITIONS: Point[] = [
  { title: 'Back and neck', text: 'Lower back ache, sciatica, a stiff neck, cervical spondylosis' },
  { title: 'Joints', text: 'Knee pain, frozen shoulder, heel pain, morning stiffness' },
  { title: 'Muscles', text: 'Old sports strains, cramps, aches from long hours at a desk' },
  { title: 'Head and sleep', text: 'Recurring headaches, stress, broken sleep, tiredness' },
]

export const REGIMEN_REASONS: Point[] = [
  {
    title: 'One doctor, one plan',
    text: 'The therapies are chosen together and in order, so you are not left to pick from a menu.',
  },
  {
    title: 'Hands before medicines',
    text: 'The regimen works through touch, heat, movement and food. It adds little or nothing to your pill box.',
  },
  {
    title: 'A course with an end',
    text: 'You know the likely number of sessions at the start. If they are not helping, we tell you and stop.',
  },
  {
    title: 'Alongside your own doctor',
    text: 'Your prescriptions and physiotherapy carry on. We plan around them.',
  },
]

export const REGIMEN_QUESTIONS: Question[] = [
  {
    question: 'How many sessions will I need?',
    answer:
      'A course is usually 3 to 7 sessions for a recent (acute) complaint and 7 to 15 for a long-standing (chronic) one. The doctor gives you an estimate after the assessment and revises it as you go.',
  },
  {
    question: 'Is it safe? Are there side effects?',
    answer:
      'Cup marks, a day or two of soreness and brief light-headedness are common. Wet cupping and leeches open the skin, so they carry a small risk of infection, scarring or longer bleeding. They are not given if you are pregnant or anaemic, have a bleeding disorder or take blood thinners. Steam is left out if you have a heart condition.',
  },
  {
    question: 'How is it different from Ayurveda or Panchakarma?',
    answer:
      'They are separate traditions. Ayurveda arose in India and speaks of three doshas; Panchakarma is its set of five cleansing procedures. Unani came from Greece through Arab and Persian physicians and speaks of four humours. Both use oil and heat, but cupping has a far larger place in Unani practice.',
  },
  {
    question: 'Can I continue my regular medicines?',
    answer:
      'Yes, and you should. Bring a full list, because some medicines, blood thinners above all, change which therapies we can offer. Only the doctor who prescribed a medicine should alter it.',
  },
  {
    question: 'How soon will I see results?',
    answer:
      'We cannot promise a result or a date. Some people feel a difference early in the course, some late, and some not at all. That is why we review as we go, and refer you on if nothing is changing.',
  },
  {
    question: 'What is a session like?',
    answer:
      'Allow 60 to 90 minutes. We ask how you have been since the last visit, and you lie down for that day’s therapies, covered except for the area being treated. Each step is explained before it is done. You rest for a few minutes before leaving.',
  },
  {
    question: 'How should I prepare?',
    answer:
      'Avoid heavy meals for 2 to 3 hours before the session, but do drink water. Wear loose, comfortable clothes, and arrive 15 minutes early. Tell us if you are fasting or feel unwell that day.',
  },
]

export const REGIMEN_NOTES = [
  'Bring recent reports and a list of your medicines.',
  'Avoid heavy meals for 2 to 3 hours beforehand.',
]
