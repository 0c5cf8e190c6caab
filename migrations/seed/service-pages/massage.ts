import { lines } from '../pages/page-seed'
import type { ServicePageSeed } from './page-seed'

export const SPORTS_MASSAGE: ServicePageSeed = {
  slug: 'sports-massage',
  drawing: 'sports-massage',
  unaniName: 'Dalk and Riyazat',
  summary:
    'Focused work on the muscles your sport overuses, with hands, a massage gun or a scraping tool.',
  shortestMinutes: 60,
  about: lines(
    'A bowler’s shoulder, a runner’s calf and a badminton player’s forearm each tire in their own way. So this session begins with you on your feet, showing us the movement that hurts, and stays with the muscles that make it.',
    'We work by hand, and may add a percussion gun for the large muscles or a smooth-edged scraping tool for the narrow ones. Massage cannot mend a torn ligament or a broken bone. If we suspect either, we stop and send you for a scan.',
  ),
  benefits: [
    {
      title: 'Built around your sport',
      text: 'The hour goes to the muscles you load most, and to the ones that cover for them.',
    },
    {
      title: 'Timed to your training',
      text: 'The work is light and brisk before an event, and slower and deeper in a rest week.',
    },
    {
      title: 'A check on a niggle',
      text: 'You hear plainly whether it looks like tiredness or something for an orthopaedic doctor.',
    },
    {
      title: 'Stretches to take home',
      text: 'You leave with a few that you have practised with us.',
    },
  ],
  process: [
    {
      title: 'Movement check',
      text: 'We compare your left and right sides as you squat, reach or lunge.',
    },
    { title: 'Warm-up strokes', text: 'Quick, light strokes prepare the muscle for firmer work.' },
    {
      title: 'Focused work',
      text: 'Hands, gun or scraper go along the tight muscle, away from bone and bruising.',
    },
    {
      title: 'Stretch and retest',
      text: 'We stretch the limb with you, then repeat the first movement to compare.',
    },
  ],
  conditions: lines(
    'Soreness after training',
    'Tight hamstrings and calves',
    'Tennis or golfer’s elbow',
    'An old strain that still nags',
    'Runner’s hip and thigh tightness',
  ),
  notSuitable: lines(
    'The injury is fresh, hot or swollen',
    'You cannot bear weight on the limb, or the joint gives way',
    'You have had a blood clot or take blood thinners',
    'You have had recent surgery and are not yet cleared',
  ),
  aftercare: lines(
    'Keep the next day easy: a walk or a slow cycle, not a match.',
    'Scraping can leave red speckles for a few days. Do not rub them.',
    'Return to full training in steps.',
    'Sharp pain, swelling or numbness is not ordinary soreness. Have it examined.',
  ),
  seoTitle: 'Sports Injury Massage in {city}',
  seoDescription:
    'Sports massage by hand, massage gun and scraping, after a movement check. See what a 60–75 minute session involves, its price and when to wait.',
  keywords: 'sports massage, massage gun, muscle scraping, {city}',
}

export const DEEP_TISSUE_MASSAGE: ServicePageSeed = {
  slug: 'deep-tissue-massage',
  drawing: 'deep-tissue-massage',
  unaniName: 'Dalk Sulb',
  summary:
    'Slow, firm pressure with oil, for the knots that months at a desk or in traffic leave behind.',
  shortestMinutes: 60,
  about: lines(
    'Unani texts sort massage by how hard it is and how long it lasts. This is the firm kind. Using thumbs, knuckles and forearms, the therapist sinks gradually through the surface muscles and follows each tight band from end to end.',
    'Deep does not have to mean painful. You should be able to breathe easily the whole time; if you catch yourself holding your breath, say so and we ease off. We would rather do two areas well than hurry over the whole body.',
  ),
  benefits: [
    {
      title: 'Time on the stubborn spot',
      text: 'One shoulder can have twenty minutes, if that is what it needs.',
    },
    {
      title: 'Pressure that you set',
      text: 'We agree on a level at the start, and ask again as the work goes deeper.',
    },
    {
      title: 'Firm by tradition',
      text: 'Unani physicians hold that firm massage tones a part and disperses what has settled in it.',
    },
    {
      title: 'A look at the habit',
      text: 'We point out how your chair, bag or pillow may be adding to the strain.',
    },
  ],
  process: [
    {
      title: 'Map the tightness',
      text: 'We look at how you sit and stand, and choose the areas together.',
    },
    {
      title: 'Soften the surface',
      text: 'Broad strokes with warm oil come first, until the outer muscles let go.',
    },
    { title: 'Work deeper', text: 'Slow, sustained pressure goes along and across each knot.' },
    { title: 'Ease out', text: 'The session ends with lighter strokes and a warm towel.' },
  ],
  conditions: lines(
    'Knots in the upper back',
    'A stiff neck',
    'Lower back tightness',
    'Tight hips from sitting',
    'Aches from lifting or driving',
  ),
  notSuitable: lines(
    'You have osteoporosis or a recent fracture',
    'You take blood thinners or have had a clot',
    'You are pregnant',
    'You are under treatment for cancer and have not asked your oncologist',
  ),
  aftercare: lines(
    'A day or two of tenderness, like that after exercise, is common.',
    'A warm shower or a hot-water bag is comforting that evening.',
    'Put off heavy lifting until the tenderness has gone.',
    'At work, get up and move every half hour or so.',
  ),
  seoTitle: 'Deep Tissue Massage in {city}',
  seoDescription:
    'Slow, firm oil massage for the back, neck and hips. See how a 60–90 minute deep tissue session goes, what it costs and who should choose something gentler.',
  keywords: 'deep tissue massage, deep tissue oil massage, Dalk, {city}',
}

export const OIL_MASSAGE: ServicePageSeed = {
  slug: 'oil-massage',
  drawing: 'oil-massage',
  unaniName: 'Dalk Layyin',
  summary:
    'A gentle, unhurried massage from head to foot, with a warm oil chosen for your temperament.',
  shortestMinutes: 60,
  about: lines(
    'This is the softest of our massages, and the nearest to the oil bath that many of us grew up with. The strokes are long and even, and nobody goes digging for knots.',
    'In Unani medicine the oil, or roghan, matters as much as the hands. Some oils are classed as warming and others as cooling, and the choice depends on your temperament and the season. Do tell us about any allergy to nuts, sesame or fragrance.',
  ),
  benefits: [
    {
      title: 'An hour of quiet',
      text: 'It is reason enough to want to lie still, with the phone switched off.',
    },
    {
      title: 'Oil for dry skin',
      text: 'It is welcome in the cooler months, and after long days in air conditioning.',
    },
    {
      title: 'Gentle by tradition',
      text: 'The old texts hold that soft massage relaxes the body and readies it for sleep.',
    },
    {
      title: 'Easy on older bodies',
      text: 'Pressure and position are adjusted for anyone who finds firm massage too much.',
    },
  ],
  process: [
    {
      title: 'Choose the oil',
      text: 'We ask about your skin and allergies, and try a drop on your forearm.',
    },
    {
      title: 'Back and legs',
      text: 'Warm oil is spread in long strokes. You stay draped, apart from the part being massaged.',
    },
    {
      title: 'Arms, feet and head',
      text: 'Smaller circles follow. We leave out the scalp if you would rather not have oily hair.',
    },
    {
      title: 'Lie still',
      text: 'You rest for a few minutes before the extra oil is towelled off.',
    },
  ],
  conditions: lines(
    'Everyday tiredness',
    'Stress',
    'Restless nights',
    'Dry skin',
    'Mild, general body ache',
  ),
  notSuitable: lines(
    'You have a fever or a skin infection',
    'You have open cuts or weeping eczema',
    'One calf is painful or swollen',
    'You are pregnant and have not asked your obstetrician',
  ),
  aftercare: lines(
    'Leave the oil on for about an hour, then bathe in warm water.',
    'Wear old, loose clothes home, as herbal oils can stain.',
    'Take care on bathroom tiles while your feet are oily.',
    'If your skin itches or reddens, wash the oil off and let us know.',
  ),
  seoTitle: 'Herbal Oil Massage in {city}',
  seoDescription:
    'A gentle Unani massage with warm herbal oil. See how the oil is chosen, what happens in 60–90 minutes, the price and how to look after your skin.',
  keywords: 'oil massage, herbal oil massage, Unani massage, {city}',
}
