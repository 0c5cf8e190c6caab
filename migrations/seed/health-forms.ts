// The questions follow each page's list of who should not have the therapy.
const BLEEDING = [
  'Do you have anaemia or a bleeding disorder?',
  'Do you take a blood thinner, such as warfarin, aspirin or clopidogrel?',
]
const CLOSING =
  'My answers are true as far as I know, and I will tell the clinic if anything changes before the visit. I can ask questions first, and can stop at any time. The clinic may keep these answers in the patient’s record.'

const WET_CUPPING = {
  questions: [
    'Are you pregnant, or have you recently given birth?',
    ...BLEEDING,
    'Is your blood sugar uncontrolled?',
    'Do your wounds heal slowly, or leave raised (keloid) scars?',
    'Do you have a fever, or feel very weak?',
    'Have you recently donated blood?',
  ],
  consent: [
    'I agree to wet cupping. I understand that shallow scratches are made in the skin and a small amount of blood is drawn; that it leaves marks and can cause soreness, dizziness, a scar or an infection; and that no result is promised.',
    CLOSING,
  ].join('\n'),
}

const LEECH_THERAPY = {
  questions: [
    ...BLEEDING,
    'Are you pregnant or breastfeeding?',
    'Is your immunity low, from an illness or a medicine?',
    'Is your blood sugar uncontrolled?',
    'Have you ever reacted badly to a leech or an insect bite?',
  ],
  consent: [
    'I agree to leech therapy. I understand that the bites can ooze for up to a day, itch and leave tiny scars; that there is a risk of infection or allergy; and that no result is promised.',
    CLOSING,
  ].join('\n'),
}

/** By the service's key. */
export const HEALTH_FORMS = {
  'wet-cupping': WET_CUPPING,
  'basic-wet-cupping': WET_CUPPING,
  'unlimited-wet-cupping': WET_CUPPING,
  'unlimited-cupping-with-scraping': WET_CUPPING,
  'facial-wet-cupping': WET_CUPPING,
  'leech-therapy': LEECH_THERAPY,
}
