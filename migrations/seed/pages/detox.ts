import { withIds } from '../insert-published'
import { lines, type PageSeed } from './page-seed'

export const detox: PageSeed = {
  key: 'detox',
  seoTitle: 'Full Body Detox: Body Reboot 360 (Munzij-Mushil) in {city}',
  seoDescription:
    'Body Reboot 360 is the Unani Munzij-Mushil course: 4–6 weeks of herbal decoctions and a supervised purge. See the five steps and who it does not suit.',
  keywords: 'full body detox, Munzij-Mushil therapy, Body Reboot 360, Unani detox, {city}',
  services: [
    'detox-consultation',
    'munzij-mushil',
    'detox-cupping',
    'detox-acupressure',
    'not-decided',
  ],
  detox: {
    hero: {
      eyebrow: 'Full body detox',
      title: 'Body Reboot 360',
      intro:
        'Munzij-Mushil is the classical Unani cleansing course: some weeks of herbal decoctions and simple food, then a few days of purging, with a doctor watching over both.',
      facts: withIds([
        { title: 'Initial consultation', text: '30 minutes' },
        { title: 'Complete programme', text: '4–6 weeks' },
      ]),
    },
    problems: {
      eyebrow: 'Why people ask',
      title: 'Not quite ill, and not quite well',
      intro:
        'These complaints have many causes, and some need a blood test rather than a detox. Finding out which is the first job of the consultation.',
      points: withIds([
        {
          title: 'Toxin buildup',
          text: 'A heavy, sluggish feeling after months of rich food and little movement. Unani physicians call it imtila, or fullness.',
        },
        {
          title: 'Chronic fatigue',
          text: 'You wake up tired, and tea carries you only as far as noon.',
        },
        {
          title: 'Joint pain',
          text: 'Knees and fingers are stiff in the morning, and the stairs take longer than they did.',
        },
        {
          title: 'Poor sleep',
          text: 'You lie awake late, or wake at three and cannot settle again.',
        },
      ]),
    },
    phases: {
      eyebrow: 'What the detox is',
      title: 'Two phases, always in this order',
      points: withIds([
        {
          title: 'Munzij',
          text: 'You drink a herbal decoction every day, at home. The tradition holds that it softens and ripens morbid matter, as a fruit must ripen before it leaves the branch.',
          meaning: 'First, the ripening',
          duration: '4–6 weeks',
        },
        {
          title: 'Mushil',
          text: 'Purgative herbs are given under the doctor’s supervision, to expel what the tradition regards as toxins. In plain words, you will have loose motions, and should plan to stay home.',
          meaning: 'Then, the clearing',
          duration: '3–5 days',
        },
      ]),
    },
    benefits: {
      eyebrow: 'Benefits',
      title: 'What the tradition sets out to do',
      intro:
        'These are the aims of Unani physicians, in their own terms. Nobody can promise them to you.',
      points: withIds([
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
      ]),
    },
    journey: {
      eyebrow: 'How it works',
      title: 'Your journey, in five steps',
      intro: 'There is no stay at the clinic. Most of the course happens in your own kitchen.',
      steps: withIds([
        {
          title: 'Consultation',
          duration: '30 minutes',
          text: 'The doctor examines you, reads your reports and decides whether the course is safe for you. You hear its full cost before you agree to it.',
        },
        {
          title: 'Munzij: the daily decoction',
          duration: '4–6 weeks',
          text: 'You take your decoction and keep to simple, home-cooked food. Work and family life go on as usual.',
        },
        {
          title: 'Readiness check',
          duration: 'One visit',
          text: 'The doctor looks at your pulse, urine and strength for the signs of nuzj, or ripeness. The purge waits until you are fit for it.',
        },
        {
          title: 'Mushil: the supervised purge',
          duration: '3–5 days',
          text: 'Measured doses, plenty of fluids and rest. Keep these days free of work and travel, and have someone at home with you.',
        },
        {
          title: 'Recovery and review',
          duration: 'At your own pace',
          text: 'Cooling drinks and khichdi lead you back to ordinary meals. At a last visit we agree on the habits worth keeping.',
        },
      ]),
    },
    suitability: {
      eyebrow: 'Before you book',
      title: 'Is the programme right for you?',
      intro:
        'Living with one of these complaints is a reason to ask. It does not mean that the course will treat it, and the doctor may advise against it.',
      suitableTitle: 'Suitable for a consultation',
      suitable: lines(
        'Chronic joint pain or arthritis',
        'Respiratory issues',
        'Skin disorders',
        'Digestive issues',
        'Obesity or metabolic imbalance',
        'Stress and fatigue',
      ),
      notSuitableTitle: 'Not suitable for',
      notSuitable: lines(
        'Pregnant or breastfeeding women',
        'Frail elderly people',
        'Anyone with severe organ failure, such as of the heart, kidneys or liver',
        'Anyone on strong allopathic medication, without clearance from the doctor who prescribed it',
      ),
      assurances: withIds([
        {
          title: '{doctorYears}+ years in practice',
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
      ]),
    },
    questions: {
      eyebrow: 'Good to know',
      title: 'Frequently asked questions',
      points: withIds([
        {
          title: 'How long does the programme take?',
          text: 'Plan for 4 to 6 weeks. Nearly all of that is the Munzij phase, which you follow at home. The Mushil phase at the end takes 3 to 5 days.',
        },
        {
          title: 'Will I have to fast or follow a strict diet?',
          text: 'There is no fasting and no juice-only week. You eat light, freshly cooked meals at regular times, and set aside fried, very spicy and packaged food until the course is over.',
        },
        {
          title: 'Can I go to work during the detox?',
          text: 'During Munzij, yes. During Mushil you will need rest and a toilet close by, so we fix those dates with you in advance.',
        },
        {
          title: 'Are there side effects?',
          text: 'The decoction can be bitter and may cause mild nausea. The purge brings loose motions, and sometimes cramps, weakness or dehydration. If you feel faint, cannot keep fluids down, pass very little urine or see blood, stop the herbs and get medical care at once.',
        },
        {
          title: 'What about the medicines I already take?',
          text: 'Keep taking them, and show us every one. Herbs can interact with medicines, and a purge can change how they are absorbed, the contraceptive pill included. We may ask for your own doctor’s clearance before you begin.',
        },
        {
          title: 'What does the full programme cost?',
          text: 'That depends on the herbs prescribed, the number of weeks, and whether you add cupping or acupressure. Booking does not commit you to it. You are told the cost at the consultation, and can go home and think it over.',
        },
      ]),
    },
    closing: {
      title: 'It begins with half an hour’s talk',
      intro: 'Meet the doctor, hear what the course would ask of you, and decide in your own time.',
    },
    booking: {
      eyebrow: 'Book online',
      title: 'Book your detox consultation',
      durations: withIds([
        { title: 'Initial consultation', text: '30 minutes' },
        { title: 'Complete programme', text: '4–6 weeks' },
        { title: 'Munzij phase', text: '4–6 weeks' },
        { title: 'Mushil phase', text: '3–5 days' },
      ]),
      notes: lines(
        'Bring recent blood reports and all your prescriptions.',
        'Booking a consultation does not commit you to the programme.',
      ),
    },
    disclaimer: {
      text: 'Munzij-Mushil is a traditional Unani regimen, and its aims are described here as that tradition understands them. It is not offered as a cure for any disease, and no result is promised. It does not replace medical care or prescribed medicine. Never attempt a purge on your own.',
    },
  },
}
