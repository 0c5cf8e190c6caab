import { lines } from '../pages/page-seed'
import type { ServicePageSeed } from './page-seed'

export const DRY_CUPPING: ServicePageSeed = {
  slug: 'dry-cupping',
  drawing: 'dry-cupping',
  unaniName: 'Hijama bila Shart',
  summary:
    'Cups and gentle suction on tight, aching muscles. The skin is not cut and no blood is drawn.',
  shortestMinutes: 45,
  about: lines(
    'Massage presses a muscle down. A cup does the opposite: it lifts the skin and the tissue under it, and holds them there. You feel a firm, warm pull, strongest in the first minute and easier as you settle.',
    'Some cups stay in one place for 5 to 15 minutes. Others are glided over oiled skin, along the length of a muscle. If you are curious about Hijama but uneasy about blood, this is the place to begin.',
  ),
  benefits: [
    {
      title: 'The skin stays whole',
      text: 'There are no blades and no dressings, so you can go straight back to your day.',
    },
    {
      title: 'A different kind of stretch',
      text: 'People choose it for the stiff places between the shoulder blades that are hard to stretch alone.',
    },
    {
      title: 'Warmth where it aches',
      text: 'Unani physicians call this imala: drawing blood towards the surface and away from a congested part.',
    },
    {
      title: 'Suction to suit you',
      text: 'Each cup can be loosened or lifted the moment you ask.',
    },
  ],
  process: [
    {
      title: 'Show us where',
      text: 'We ask about your health and medicines, then feel for the tight bands of muscle.',
    },
    {
      title: 'Oil and settle',
      text: 'You lie down comfortably, with only that area uncovered, and a little oil is rubbed in.',
    },
    {
      title: 'The cups go on',
      text: 'Suction is raised slowly until it feels firm but not painful. We watch the skin throughout.',
    },
    {
      title: 'Release and rest',
      text: 'The air is let back in, the cups are lifted and the area is lightly massaged.',
    },
  ],
  conditions: lines(
    'Desk-work neck and shoulders',
    'Lower back ache',
    'Tight calves and hamstrings',
    'Stiffness after long travel',
    'Tension across the upper back',
  ),
  notSuitable: lines(
    'You are pregnant',
    'You have a bleeding disorder or take blood thinners',
    'The area has a wound, rash, sunburn or varicose veins',
    'You have a fever or a recent fracture',
  ),
  aftercare: lines(
    'Expect round pink or purple marks. They usually fade in a week or two, so plan around a wedding or a swim.',
    'Keep the area covered and out of strong sun for the day.',
    'Leave the gym and very hot baths until tomorrow.',
    'If a blister forms, do not burst it. Cover it and call us.',
  ),
  seoTitle: 'Dry Cupping in {city}',
  seoDescription:
    'Dry cupping uses suction alone, with no cuts. See what happens in a 45–60 minute session, what it costs, who should avoid it and how long the marks last.',
  keywords: 'dry cupping, cupping massage, Hijama bila Shart, {city}',
}

export const WET_CUPPING: ServicePageSeed = {
  slug: 'wet-cupping',
  drawing: 'wet-cupping',
  unaniName: 'Hijama bil Shart',
  summary:
    'The classical Hijama: suction, a few shallow scratches, and a small amount of blood drawn into the cup.',
  shortestMinutes: 60,
  about: lines(
    'Wet cupping is what most people mean by Hijama. A cup is placed to raise the skin, then lifted so that fine, shallow scratches can be made. When the cup goes back on, it draws a small amount of blood. The feeling is much like brushing against a thorn.',
    'Because the skin is opened, we take more care over who has it. The doctor asks about anaemia, sugar, bleeding and every medicine you take, and will suggest dry cupping or another day if that is safer.',
  ),
  benefits: [
    {
      title: 'A classical Unani regimen',
      text: 'The tradition counts it as istifragh, the letting out of matter that the body is thought to hold in excess.',
    },
    {
      title: 'A Sunnah, observed with care',
      text: 'You are welcome to come for this reason alone. Tradition favours the 17th, 19th and 21st of the lunar month, but any open day can be booked.',
    },
    {
      title: 'Points chosen for you',
      text: 'The number and place of the cups follow from your examination, not from a fixed chart.',
    },
    {
      title: 'Sterile from start to finish',
      text: 'Blades and cups are used for one patient and then discarded.',
    },
  ],
  process: [
    {
      title: 'Health check',
      text: 'We take your history and blood pressure, and ask when you last ate.',
    },
    {
      title: 'First suction',
      text: 'The skin is cleaned with antiseptic, and the cups are placed for a few minutes.',
    },
    {
      title: 'Fine scratches',
      text: 'Each cup is lifted, and a sterile blade makes shallow marks in the raised skin.',
    },
    {
      title: 'Second suction',
      text: 'The cups go back on for 5 to 15 minutes. Tell us at once if you feel light-headed.',
    },
    {
      title: 'Dressing and rest',
      text: 'Each site is cleaned and covered. You sit up slowly and have a drink before leaving.',
    },
  ],
  conditions: lines(
    'Long-standing back ache',
    'Neck and shoulder pain',
    'Recurring headaches',
    'Knee pain',
    'A feeling of heaviness',
    'Aching calves and heels',
  ),
  notSuitable: lines(
    'You are pregnant or have recently given birth',
    'You have anaemia or a bleeding disorder, or take blood thinners',
    'Your sugar is uncontrolled, your wounds heal slowly or you form keloid scars',
    'You have a fever, feel very weak or have recently donated blood',
  ),
  aftercare: lines(
    'Keep the dressings on and dry for 24 hours, then wash gently.',
    'Eat a light meal, drink water and rest for the remainder of the day.',
    'Avoid the gym, steam and swimming until the scratches have closed.',
    'Let the scabs fall by themselves. Picking them can leave a scar.',
    'Spreading redness, pus, fever or bleeding that will not stop needs a doctor the same day.',
  ),
  seoTitle: 'Wet Cupping (Hijama) in {city}',
  seoDescription:
    'Hijama step by step: the health check, the cups, the dressing and the aftercare. See the price of a 60–75 minute session and who should not have it.',
  keywords: 'Hijama, wet cupping, Sunnah cupping, {city}',
}
