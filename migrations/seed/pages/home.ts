import { withIds } from '../insert-published'
import { lines, type PageSeed } from './page-seed'

export const home: PageSeed = {
  key: 'home',
  seoDescription:
    'Unani medicine, Hijama cupping and acupressure in {area}, {city}. Read what each therapy involves, see the prices and book a time online.',
  home: {
    hero: {
      eyebrow: '{area}, {city}',
      title: 'Traditional alternate medicine, practised with care',
      intro:
        'Unani medicine, Hijama and acupressure for people who live with pain. We listen first, explain each step, and tell you honestly when a therapy is not for you.',
      facts: withIds([
        { title: '{doctorYears}+ years', text: 'of {doctor}’s experience in Unani medicine' },
        { title: '{ifFee} {fee} to book', text: 'and the balance at the centre on the day' },
        { title: '{ifNoFee} Free to book', text: 'and you pay at the centre on the day' },
        { title: 'Free to change', text: 'move or cancel until {freeChangeTime} before' },
      ]),
    },
    therapies: {
      eyebrow: 'Our core services',
      title: 'Three ways of caring, under one roof',
      intro:
        'You need not know which one is yours. Book a consultation, and choose with the doctor.',
      cards: withIds([
        {
          page: 'unani',
          kind: 'The consultation',
          title: 'Unani Healthcare',
          text: 'The doctor reads your pulse, goes through your reports and asks how you eat, sleep and work. You leave with a plan of food, routine and, where it is needed, herbal medicine.',
        },
        {
          page: 'cupping',
          kind: 'The cups',
          title: 'Hijama and Cupping',
          text: 'Cups are set on the skin with gentle suction for 5 to 15 minutes. Dry cupping stops there. In wet cupping, or Hijama, a little blood is drawn through shallow scratches.',
        },
        {
          page: 'acupressure',
          kind: 'The hands',
          title: 'Acupressure',
          text: 'Steady pressure from thumb and palm on chosen points of the hands, feet and body. There are no needles and no medicines, and you tell us how firm is firm enough.',
        },
      ]),
    },
    programmes: {
      eyebrow: 'Two signature programmes',
      title: 'When one visit is not enough',
      intro:
        'Longer courses from the classical Unani books, planned for you and followed by the doctor from the first day to the last.',
      cards: withIds([
        {
          page: 'regimen',
          kind: 'Ilaj bil Tadbeer',
          title: 'Greek Regimen Therapy',
          text: 'Unani’s treatment by regimen. The doctor chooses among cupping, massage, steam and diet to suit your temperament, and puts them in order as one course.',
          facts: withIds([
            { title: 'Each session', text: '60 to 90 minutes' },
            { title: 'A course', text: '3 to 15 sessions' },
          ]),
        },
        {
          page: 'detox',
          kind: 'Munzij-Mushil therapy',
          title: 'Body Reboot 360',
          text: 'Our full body detox, in the classical two stages: some weeks of herbal decoctions, then a few days of purgation under the doctor’s supervision.',
          facts: withIds([
            { title: 'First consultation', text: '30 minutes' },
            { title: 'The programme', text: '4 to 6 weeks' },
          ]),
        },
      ]),
    },
    benefits: {
      eyebrow: 'Benefits of Hijama',
      title: 'Why people come for the cups',
      intro: 'What patients ask for, and what the tradition holds. No two people respond alike.',
    },
    cupping: {
      eyebrow: 'Before your first visit',
      title: 'What is cupping?',
      text: lines(
        'A cup is placed on the skin and some of its air is drawn out. The skin and the muscle beneath it lift a little, and blood gathers there. Most people feel a firm pull and a spreading warmth.',
        'The Arabic name, Hijama, comes from a word for drawing out. In Unani medicine it is one of the regimens, used alongside diet and medicine, and only after the doctor has seen that it suits you.',
        'The cups leave round marks, which usually fade in one to two weeks.',
      ),
    },
    history: {
      title: 'A short history of the cup',
      points: withIds([
        {
          title: 'Greece',
          when: 'About 400 BCE',
          text: 'The physicians of the school of Hippocrates describe cups of different shapes, and when to use each.',
        },
        {
          title: 'Arabia',
          when: '7th century',
          text: 'Hijama is commended in the sayings of the Prophet Muhammad (peace be upon him). Many keep it as a Sunnah.',
        },
        {
          title: 'Persia',
          when: '1025',
          text: 'Ibn Sina completes the Canon of Medicine, which sets down where to cup, when, and on whom not to.',
        },
        {
          title: 'India',
          when: 'Today',
          text: 'Unani is taught in degree colleges and recognised under the Ministry of Ayush, with cupping among its regimens.',
        },
      ]),
    },
    testimonials: { eyebrow: 'Testimonials', title: 'In our patients’ own words' },
    closing: {
      title: 'Come and tell us where it hurts',
      intro: 'Choose a day and a time that suit you. We will call within 24 hours to reconfirm.',
    },
  },
}
