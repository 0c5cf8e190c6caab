import { withIds } from '../insert-published'
import { lines, type PageSeed } from './page-seed'

export const regimen: PageSeed = {
  key: 'regimen',
  seoTitle: 'Greek Regimen Therapy (Ilaj bil Tadbeer) in {city}',
  seoDescription:
    'A course of cupping, massage, steam and diet, planned by a Unani doctor. See how the 60–90 minute sessions go, how many are usual, and book a consultation.',
  keywords: 'Greek regimen therapy, Ilaj bil Tadbeer, regimental therapy, {city}',
  services: ['greek-regimen', 'unani-consultation', 'cupping', 'acupressure', 'not-decided'],
  regimen: {
    hero: {
      eyebrow: 'Ilaj bil Tadbeer',
      title: 'Greek Regimen Therapy',
      intro:
        'Tadbeer means a considered plan. Cupping, massage, steam and diet are arranged into one course, by a doctor, for the pain you have been putting up with.',
      facts: withIds([
        { title: 'Each session', text: '60–90 minutes' },
        { title: 'Recent complaint', text: '3–7 sessions' },
        { title: 'Long-standing', text: '7–15 sessions' },
      ]),
    },
    process: {
      eyebrow: 'The process',
      title: 'A course, from first visit to last',
      intro:
        'Greek physicians, and the hakims who followed them, tried regimen before they tried strong medicine. We keep to that order.',
      steps: withIds([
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
      ]),
    },
    therapies: {
      eyebrow: 'The therapies',
      title: 'What your regimen may draw on',
      intro:
        'Few people need all six. The doctor picks those that suit your complaint and your strength.',
      cards: withIds([
        {
          title: 'Hijama',
          english: 'Cupping',
          text: 'Wet or dry, on points that the doctor chooses at each visit.',
          picture: 'wet-cupping',
          service: 'wet-cupping',
        },
        {
          title: 'Dalk',
          english: 'Massage',
          text: 'Soft or firm, with warm oil. It often opens a session.',
          picture: 'oil-massage',
          service: 'oil-massage',
        },
        {
          title: 'Hammam',
          english: 'Steam bath',
          text: 'A short, watched spell of moist heat, and a slow cooling.',
          picture: 'steam-bath',
          service: 'steam-bath',
        },
        {
          title: 'Irsal-e-Alaq',
          english: 'Leech therapy',
          text: 'For one small area, and only if you are willing.',
          picture: 'leech-therapy',
          service: 'leech-therapy',
        },
        {
          title: 'Riyazat',
          english: 'Movement',
          text: 'Stretches learnt here and repeated at home between visits.',
          picture: 'sports-massage',
          service: 'sports-massage',
        },
        {
          title: 'Ghiza',
          english: 'Diet',
          text: 'A few changes at the table, kept up through the course.',
          picture: 'diet-plans',
          service: 'diet-plans',
        },
      ]),
    },
    conditions: {
      eyebrow: 'Conditions',
      title: 'What people consult us about',
      intro:
        'These are reasons to be assessed, not promises of a result. If you are pregnant, anaemic or on blood thinners, most of the regimen is not for you.',
      points: withIds([
        {
          title: 'Back and neck',
          text: 'Lower back ache, sciatica, a stiff neck, cervical spondylosis',
        },
        { title: 'Joints', text: 'Knee pain, frozen shoulder, heel pain, morning stiffness' },
        { title: 'Muscles', text: 'Old sports strains, cramps, aches from long hours at a desk' },
        { title: 'Head and sleep', text: 'Recurring headaches, stress, broken sleep, tiredness' },
      ]),
    },
    reasons: {
      eyebrow: 'Why choose it',
      title: 'Planned with {doctorYears}+ years of practice behind it',
      points: withIds([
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
      ]),
    },
    booking: {
      eyebrow: 'Book online',
      title: 'Book your assessment',
      hoursTitle: 'Greek regimen hours',
      durations: withIds([
        { title: 'Each session', text: '60–90 minutes' },
        { title: 'Recent complaint', text: '3–7 sessions' },
        { title: 'Long-standing', text: '7–15 sessions' },
      ]),
      notes: lines(
        'Bring recent reports and a list of your medicines.',
        'Avoid heavy meals for 2 to 3 hours beforehand.',
      ),
    },
    questions: {
      eyebrow: 'Good to know',
      title: 'Frequently asked questions',
      points: withIds([
        {
          title: 'How many sessions will I need?',
          text: 'A course is usually 3 to 7 sessions for a recent (acute) complaint and 7 to 15 for a long-standing (chronic) one. The doctor gives you an estimate after the assessment and revises it as you go.',
        },
        {
          title: 'Is it safe? Are there side effects?',
          text: 'Cup marks, a day or two of soreness and brief light-headedness are common. Wet cupping and leeches open the skin, so they carry a small risk of infection, scarring or longer bleeding. They are not given if you are pregnant or anaemic, have a bleeding disorder or take blood thinners. Steam is left out if you have a heart condition.',
        },
        {
          title: 'How is it different from Ayurveda or Panchakarma?',
          text: 'They are separate traditions. Ayurveda arose in India and speaks of three doshas; Panchakarma is its set of five cleansing procedures. Unani came from Greece through Arab and Persian physicians and speaks of four humours. Both use oil and heat, but cupping has a far larger place in Unani practice.',
        },
        {
          title: 'Can I continue my regular medicines?',
          text: 'Yes, and you should. Bring a full list, because some medicines, blood thinners above all, change which therapies we can offer. Only the doctor who prescribed a medicine should alter it.',
        },
        {
          title: 'How soon will I see results?',
          text: 'We cannot promise a result or a date. Some people feel a difference early in the course, some late, and some not at all. That is why we review as we go, and refer you on if nothing is changing.',
        },
        {
          title: 'What is a session like?',
          text: 'Allow 60 to 90 minutes. We ask how you have been since the last visit, and you lie down for that day’s therapies, covered except for the area being treated. Each step is explained before it is done. You rest for a few minutes before leaving.',
        },
        {
          title: 'How should I prepare?',
          text: 'Avoid heavy meals for 2 to 3 hours before the session, but do drink water. Wear loose, comfortable clothes, and arrive 15 minutes early. Tell us if you are fasting or feel unwell that day.',
        },
      ]),
    },
    closing: {
      title: 'Still Have Questions?',
      intro: 'Some things are easier said aloud. Bring them to us, however small they seem.',
    },
  },
}
