import type { PostCategory } from '@/domain/posts/post'

export type SamplePassage = string | { heading: string } | { list: string[] }

interface SamplePost {
  title: string
  category: PostCategory
  tags: string[]
  excerpt: string
  body: SamplePassage[]
}

/** Newest first. */
export const SAMPLE_POSTS: SamplePost[] = [
  {
    title: 'What happens at your first Hijama session',
    category: 'treatment',
    tags: ['Hijama', 'First visit', 'Cupping'],
    excerpt: 'From the first questions to the last dressing: a wet cupping visit, step by step.',
    body: [
      'Most people come to their first Hijama session with the same two questions: will it hurt, and how much blood is there? It helps to know the order of things before you lie down, so here is the whole visit, from the door to the dressing.',
      { heading: 'First, a conversation' },
      'The practitioner asks what brought you in, which medicines you take and whether you have ever fainted at a blood test. Say so if you are pregnant, have anaemia or a bleeding disorder, or take blood thinners. Wet cupping is not for you in those cases.',
      'You are then shown where the cups would go, and told what the session will cost. Nothing begins until you agree, and you may ask to stop at any point.',
      { heading: 'The cups' },
      'The skin is cleaned, and each cup is set in place with gentle suction. It feels like a firm, steady pull. The cups stay on for 5 to 15 minutes.',
      'Each cup is lifted, and a sterile blade makes shallow scratches in the raised skin. The cup goes back on and draws a small amount of blood. Expect a brief sting.',
      { heading: 'Before you leave' },
      'Each site is cleaned and covered. You sit up slowly and have something to drink. Round marks and a day or two of soreness are usual, and you are told how to look after the skin at home.',
    ],
  },
  {
    title: 'The six essentials of daily life in Unani medicine',
    category: 'health',
    tags: ['Unani', 'Daily habits'],
    excerpt: 'Before any remedy, a Unani physician asks about six ordinary things. Here is why.',
    body: [
      'Unani medicine holds that six things shape health, and that nobody can avoid any of them. The old books call them asbab-e-sitta zarooriya, the six essential causes. A consultation spends much of its time on them.',
      { heading: 'What surrounds you and what you take in' },
      'The first is air: the room you sleep in, the traffic you ride through, the season. The second is food and drink, which means when and how much as well as what.',
      'The third is movement and rest of the body. Ten hours at a desk count here, and so does a sudden weekend of football after a month of none.',
      { heading: 'The inner rhythm' },
      'The fourth is movement and rest of the mind. The tradition treats worry, anger and grief as things that happen to the body too.',
      'The fifth is sleep and waking. The sixth is retention and evacuation, which is why you will be asked plainly about your bowels and how much you sweat.',
      'None of this replaces a diagnosis. It is a way of looking at an ordinary day, and of finding one or two changes that you can keep up.',
    ],
  },
  {
    title: 'Hijama and the lunar calendar',
    category: 'islamic-medicine',
    tags: ['Hijama', 'Tradition'],
    excerpt: 'Why many people ask for the 17th, 19th or 21st of the Islamic month.',
    body: [
      'Many Muslims prefer to have Hijama on the 17th, 19th or 21st day of the lunar month, following narrations in the hadith collections. These are often called the Sunnah days.',
      'The month begins with the sighting of the moon, so the dates move through the English calendar and can differ by a day from one place to another. Check with your local calendar before you book.',
      'The choice is one of faith and custom. The procedure and its precautions are the same on any day, and people of every faith are welcome.',
    ],
  },
  {
    title: 'What to bring to a Unani consultation',
    category: 'guidance',
    tags: ['First visit', 'Unani'],
    excerpt: 'Five minutes of preparation at home leaves more of the visit for your questions.',
    body: [
      'A physician can only work with what you tell and show. Put these in a bag the night before.',
      {
        list: [
          'Your current prescriptions, or photographs of the strips',
          'Any herbs or supplements that you take',
          'Recent blood reports and scans',
          'The questions you most want answered',
        ],
      },
      'Take your usual medicines on the day, and arrive 15 minutes early. If you tend to forget what doctors say, bring someone with you.',
    ],
  },
  {
    title: 'How to read a headline about cupping',
    category: 'research',
    tags: ['Evidence', 'Cupping'],
    excerpt: 'Four questions to ask before you believe, or forward, news of a study.',
    body: [
      'A message arrives in the family group: a study has proved that cupping works. Before you pass it on, find the study and ask it four questions.',
      'How many people took part? In a small group, luck alone can produce a striking result.',
      'What were they compared with? Many aches ease with time, so a study needs a similar group who did not have the therapy.',
      'Did people know which group they were in? With cupping they nearly always do, and expecting relief changes how pain is reported.',
      'How long were they followed? Feeling better that evening is not the same as being better three months later.',
      'A study that falls short on these points may still be right. It is a reason to look further, and too little to rest a promise on.',
    ],
  },
  {
    title: 'Dry cupping and wet cupping: the difference',
    category: 'treatment',
    tags: ['Cupping', 'Hijama'],
    excerpt: 'Both begin with a cup and suction. Only one breaks the skin.',
    body: [
      'Dry cupping uses suction alone. The cups rest in one place or glide over oiled skin, and no blood is drawn.',
      'Wet cupping, or Hijama, adds shallow scratches, so that the cup draws a little blood. It needs a dressing and a few days of care.',
      'Both leave round marks, and neither suits everyone. You do not have to choose before you come: book as Not decided Yet, and ask.',
    ],
  },
  {
    title: 'Looking after your skin after cupping',
    category: 'guidance',
    tags: ['Aftercare', 'Cupping'],
    excerpt: 'What is usual in the first week, and the signs that need a doctor.',
    body: [
      'Round pink or purple marks are usual, and mostly fade in a week or two. After wet cupping, keep the area clean and leave the fine scabs alone.',
      'Avoid the gym, steam and swimming until the scratches have closed. Loose cotton is the most comfortable thing to wear.',
      'See a doctor the same day if you have a fever, pus, spreading redness or bleeding that does not stop with pressure.',
    ],
  },
  {
    title: 'A quieter hour before sleep',
    category: 'health',
    tags: ['Sleep', 'Daily habits'],
    excerpt: 'Small changes to the end of the day, none of which costs anything.',
    body: [
      'Sleep is one of the six essentials of Unani medicine, and often the first to be given up in a busy week.',
      'Try an earlier, lighter dinner, and have your last tea or coffee in the afternoon. Dim the lights, and charge the phone away from the bed.',
      'If you sleep badly for weeks, or wake gasping, tell a doctor. That needs more than a new routine.',
    ],
  },
  {
    title: 'Ibn Sina and the Canon of Medicine',
    category: 'islamic-medicine',
    tags: ['History', 'Unani'],
    excerpt: 'The thousand-year-old book that students of Unani medicine still read.',
    body: [
      'Ibn Sina, known in Europe as Avicenna, finished his Canon of Medicine in about 1025. Its five books put the Greek and Arabic medicine of his day in order.',
      'The name Unani comes from the Arabic word for Greek, and records that debt to Hippocrates and Galen.',
      'Much in the Canon has been overtaken by modern science. Its habit of asking closely about a patient’s daily life has aged well.',
    ],
  },
  {
    title: 'What an acupressure session feels like',
    category: 'treatment',
    tags: ['Acupressure', 'First visit'],
    excerpt: 'No needles: only steady pressure from the fingers and thumbs.',
    body: [
      'You sit or lie down in loose clothes while the therapist presses chosen points, holding each for a short while.',
      'A dull ache under the thumb is common. Sharp pain is not, so speak up and the pressure will be eased.',
      'Tell the therapist beforehand if you are pregnant, bruise easily or have a recent injury.',
    ],
  },
  {
    title: 'Why one person’s story is not proof',
    category: 'research',
    tags: ['Evidence'],
    excerpt: 'A neighbour’s recovery is good news. It cannot tell you what will happen to you.',
    body: [
      'People seek help when they feel worst, so they often feel better afterwards whatever was done. Those who felt no change seldom tell the story.',
      'That is why researchers compare groups, and why you should be wary of any clinic that promises a result.',
      'Ask what is known, what is uncertain and what the risks are. Then agree on when to stop if nothing has changed.',
    ],
  },
  {
    title: 'When to go to a hospital instead',
    category: 'guidance',
    tags: ['Safety'],
    excerpt: 'Some symptoms should never wait for an appointment with us.',
    body: [
      'A clinic like ours is no place for an emergency. Call 112 or go to the nearest hospital for any of these.',
      {
        list: [
          'Chest pain or trouble breathing',
          'A drooping face, a weak arm or slurred speech',
          'A sudden, severe headache',
          'Back pain with numbness between the legs, or loss of bladder control',
        ],
      },
      'If you are unsure, go. An appointment here can be made for another day.',
    ],
  },
]
