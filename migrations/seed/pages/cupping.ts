import { withIds } from '../insert-published'
import { lines, type PageSeed } from './page-seed'

export const cupping: PageSeed = {
  key: 'cupping',
  seoTitle: 'Hijama and Cupping Therapy in {city}',
  seoDescription:
    'Wet and dry cupping at a Unani clinic: how the two differ, what happens in a visit, how to prepare and who should not have it.',
  keywords: 'Hijama, cupping therapy, wet cupping, dry cupping, {city}',
  service: 'cupping',
  cupping: {
    hero: {
      eyebrow: 'Wet and dry cupping',
      title: 'Hijama, done cleanly and without hurry',
      intro:
        'Cups are set on the skin and the air is drawn out. It is an old and simple practice, and here it always begins with a doctor asking whether it is right for you.',
    },
    kinds: {
      eyebrow: 'Two kinds',
      title: 'Dry or wet: what is the difference?',
      text: lines(
        'Both begin with the same cup and the same pull. Dry cupping stops there. In wet cupping the raised skin is lightly scratched, and the cup draws a little blood.',
        'Unani tradition holds that the first moves what has gathered in a part, and the second lets it out. You need not choose before you come.',
      ),
      note: '{ifWomanPractitioner} Women may ask for a woman practitioner. Please mention it when you book.',
      comparison: withIds([
        {
          title: 'What is done',
          dry: 'Suction alone, with the cups still or gliding',
          wet: 'Suction, shallow scratches, then suction again',
        },
        { title: 'Blood drawn', dry: 'None', wet: 'A small amount' },
        {
          title: 'How it feels',
          dry: 'A firm, warm pull',
          wet: 'The same pull, and a light scratching',
        },
        {
          title: 'Afterwards',
          dry: 'Round marks for a week or two',
          wet: 'A dressing for a day, then marks and fine scabs',
        },
      ]),
    },
    visit: {
      eyebrow: 'Your visit',
      title: 'From the front door to the journey home',
      steps: withIds([
        {
          title: 'Come prepared',
          text: 'Bathe, wear something loose and avoid a heavy meal for 2 to 3 hours. Arrive 15 minutes early, with a list of your medicines.',
        },
        {
          title: 'Talk it through',
          text: 'The doctor examines you, says whether cupping suits you, and explains the kind, the number of cups and the price.',
        },
        {
          title: 'Lie still',
          text: 'The cups stay in place for 5 to 15 minutes. Only the area being cupped is uncovered, and you can stop at any time.',
        },
        {
          title: 'Leave slowly',
          text: 'We clean the skin and dress it if needed. Sit for a while, have some water, and take it easy until tomorrow.',
        },
      ]),
    },
    suitability: {
      eyebrow: 'Before you book',
      title: 'Cupping is not for everyone',
      suitableTitle: 'Worth asking about if',
      suitable: lines(
        'Your back, neck or shoulders ache from work or travel',
        'Your muscles stay tight after sport',
        'You get recurring headaches and would like an opinion',
        'You wish to have Hijama as a Sunnah',
      ),
      notSuitableTitle: 'Not for you, or not yet, if',
      notSuitable: lines(
        'You are pregnant',
        'You have anaemia or a bleeding disorder, or take blood thinners',
        'You have a fever, or broken or infected skin in the area',
        'You have a serious heart, kidney or liver illness',
      ),
    },
    others: {
      eyebrow: 'All our therapies',
      title: 'Cupping, and what else we offer',
      intro: 'Each has a page of its own, with the steps, the price and the aftercare.',
    },
    closing: {
      title: 'Nervous about your first time? Tell us',
      intro:
        'We can show you the cups, and try a single dry one on your forearm before you decide.',
    },
  },
}
