import { lines } from '../pages/page-seed'
import type { ServicePageSeed } from './page-seed'

export const LEECH_THERAPY: ServicePageSeed = {
  slug: 'leech-therapy',
  drawing: 'leech-therapy',
  unaniName: 'Irsal-e-Alaq',
  summary:
    'Medicinal leeches placed on one small area, under close watch, after the doctor has examined you.',
  shortestMinutes: 60,
  about: lines(
    'Unani physicians have long used leeches where a cup will not sit: an ankle, a finger, an uneven patch of skin. The bite is a brief sting. The leech feeds, then lets go by itself, and you need not look at it at any point.',
    'A leech’s saliva slows clotting, so the bite oozes for hours afterwards. There is also a small risk of infection or allergy. For these reasons the doctor always sees you first, and may ask for blood tests before agreeing to go ahead.',
  ),
  benefits: [
    { title: 'Small and exact', text: 'A leech can be placed on a spot no larger than a coin.' },
    {
      title: 'No blade or suction',
      text: 'It is an option for places too bony or tender for a cup.',
    },
    {
      title: 'Its place in the tradition',
      text: 'Unani texts hold that a leech draws from deeper in the tissue than cupping does.',
    },
    { title: 'One patient only', text: 'A leech that has fed is never used on anyone else.' },
  ],
  process: [
    {
      title: 'Examination',
      text: 'The doctor looks at the area and reviews your blood reports, allergies and medicines.',
    },
    {
      title: 'Preparing the skin',
      text: 'The spot is washed with plain water. Please wear no perfume or cream that day.',
    },
    {
      title: 'Placing the leeches',
      text: 'They are guided into place, and someone stays with you while they feed.',
    },
    {
      title: 'Dressing',
      text: 'Once they let go, the bites are cleaned and firmly bandaged. We check the bandage before you leave.',
    },
  ],
  conditions: lines(
    'Aching, prominent leg veins',
    'Pain in a single joint',
    'Long-standing skin patches',
    'A sore heel or ankle',
  ),
  notSuitable: lines(
    'You have anaemia or a bleeding disorder, or take blood thinners',
    'You are pregnant or breastfeeding',
    'Your immunity is low or your sugar is uncontrolled',
    'You have reacted badly to a leech or an insect bite',
  ),
  aftercare: lines(
    'Oozing can last up to a day. Add a fresh pad over the bandage and keep the limb raised.',
    'Keep the bites dry, and do not scratch when they itch. Each may leave a tiny scar.',
    'If bleeding soaks through in spite of firm pressure, or you feel faint or breathless, go to a hospital.',
    'Fever or spreading redness needs a doctor the same day.',
  ),
  seoTitle: 'Leech Therapy in {city}',
  seoDescription:
    'Unani leech therapy (Irsal-e-Alaq) explained plainly: the examination, the 60–90 minute session, its price, its risks and the care of the bite.',
  keywords: 'leech therapy, Irsal-e-Alaq, Taleeq, {city}',
}

export const STEAM_BATH: ServicePageSeed = {
  slug: 'steam-bath',
  drawing: 'steam-bath',
  unaniName: 'Hammam',
  summary:
    'A short spell of warm, moist heat, taken by itself or along with a massage or dry cupping.',
  shortestMinutes: 30,
  about: lines(
    'The old hammam led the bather through rooms that grew warmer one by one, and back out again just as slowly. We keep to that idea: you warm up by degrees, sweat for a short while, and cool down before you step outside.',
    'Only part of the visit is spent in the steam, and longer is not better. You can come out whenever you like. Drink water beforehand, avoid a heavy meal, and bring a change of clothes.',
  ),
  benefits: [
    { title: 'Warmth all over', text: 'Moist heat is a comfort when the whole body feels stiff.' },
    {
      title: 'A good partner to massage',
      text: 'Firm pressure can be easier to take once you are warm.',
    },
    {
      title: 'Sweating, by tradition',
      text: 'Unani medicine calls it tareeq, and counts it among the mildest ways of cleansing.',
    },
    {
      title: 'Our shortest visit',
      text: 'It fits into a lunch break or the end of a working day.',
    },
  ],
  process: [
    { title: 'A quick check', text: 'We take your blood pressure and give you a glass of water.' },
    {
      title: 'Warm up slowly',
      text: 'You change and sit down, and the steam is raised a little at a time.',
    },
    {
      title: 'Sit and sweat',
      text: 'An attendant stays within call. Come out at once if you feel dizzy.',
    },
    { title: 'Cool down', text: 'You towel off and rest until your pulse has settled.' },
  ],
  conditions: lines(
    'General stiffness',
    'Tiredness after travel',
    'Muscle soreness',
    'A stuffy feeling in cold weather',
  ),
  notSuitable: lines(
    'You have a heart condition, or very high or low blood pressure',
    'You are pregnant',
    'You have fits or fainting spells, or steam makes you wheeze',
    'You have a fever, are fasting or have had alcohol that day',
  ),
  aftercare: lines(
    'Stand up slowly, and sit down again if your head swims.',
    'Replace what you have sweated out with water, buttermilk or tender coconut.',
    'Dry your hair and cover up before riding a two-wheeler home.',
    'Wait a while before a cold shower or exercise.',
  ),
  seoTitle: 'Steam Bath Therapy in {city}',
  seoDescription:
    'A supervised steam bath in the Unani hammam tradition. See what the 30–45 minute visit involves, what it costs and who should stay out of the heat.',
  keywords: 'steam bath, hammam, steam therapy, {city}',
}

export const DIET_PLANS: ServicePageSeed = {
  slug: 'diet-plans',
  drawing: 'diet-plans',
  unaniName: 'Ilaj bil Ghiza',
  summary: 'An hour on what you really eat, and a written plan that your own kitchen can cook.',

  about: lines(
    'A Unani physician thinks of food before medicine. Every food is held to have a temperament, warming or cooling, moist or dry, and the art lies in matching it to the person who eats it.',
    'Your plan starts from what is already on your plate, whether that is ragi mudde, biryani or the office canteen’s lunch. We change portions, timings and a few ingredients. Before you come, note down everything you eat and drink for three days, and bring any recent reports.',
  ),
  benefits: [
    {
      title: 'Everyday ingredients',
      text: 'Everything in the plan can be found at your usual grocer’s.',
    },
    {
      title: 'One pot for the family',
      text: 'You should not have to cook a separate meal for yourself.',
    },
    {
      title: 'Matched to your mizaj',
      text: 'The tradition suits food to your temperament, your age and the season.',
    },
    {
      title: 'Room for your life',
      text: 'Night shifts, Ramadan, vrat days and weddings are planned for.',
    },
  ],
  process: [
    {
      title: 'Your three-day diary',
      text: 'We read it together, without scolding. The honest version is the useful one.',
    },
    {
      title: 'Assessment',
      text: 'The doctor notes your weight, digestion, sleep and temperament, and reads your reports.',
    },
    {
      title: 'Drawing up the plan',
      text: 'Meal by meal, we agree on what to keep, what to reduce and what to swap.',
    },
    {
      title: 'Taking it home',
      text: 'You get the plan in writing, and we agree on when to review it.',
    },
  ],
  conditions: lines(
    'Bloating and acidity',
    'Irregular meals and shift work',
    'Low energy',
    'Questions about fasting',
    'Confusion over what to eat',
  ),
  notSuitable: lines(
    'You follow a hospital diet for kidney or liver disease',
    'You have, or are recovering from, an eating disorder',
    'You take insulin or are pregnant, unless your own doctor agrees',
    'You are looking for a crash diet',
  ),
  aftercare: lines(
    'Begin with one or two changes, and add the rest over a fortnight.',
    'Keep up the diary, and bring it to your review.',
    'If you take medicine for sugar or blood pressure, show the plan to the doctor who prescribed it.',
    'Drop any food that disagrees with you, and tell us.',
  ),
  seoTitle: 'Unani Diet Plans in {city}',
  seoDescription:
    'A 60 minute Unani diet consultation and a written plan built on your everyday meals. See what to bring, what it costs and who it does not suit.',
  keywords: 'Unani diet plan, Ilaj bil Ghiza, diet consultation, {city}',
}
