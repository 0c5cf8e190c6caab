import { withIds } from '../insert-published'
import { lines, type PageSeed } from './page-seed'

export const unani: PageSeed = {
  key: 'unani',
  seoTitle: 'Unani Doctor’s Consultation in {city}',
  seoDescription:
    'What happens in a Unani consultation, what to bring, and 28 common reasons people come to see the doctor, alongside their regular medical care.',
  keywords: 'Unani medicine, Unani doctor, hakim, {area}, {city}',
  service: 'unani-consultation',
  unani: {
    hero: {
      eyebrow: 'Tibb-e-Unani',
      title: 'Medicine that begins by listening',
      intro:
        'Sit with a Unani doctor of {doctorYears}+ years’ experience, who will ask how you eat, sleep and work before asking you to take anything.',
    },
    idea: {
      eyebrow: 'The idea',
      title: 'Four humours, and a balance that is yours alone',
      text: lines(
        'Unani means Greek. The system began with Hippocrates and Galen, was enlarged by Ibn Sina and other Arab and Persian physicians, and has been at home in India for centuries.',
        'It holds that each person has a mizaj, or temperament, made by the mix of four humours. That is why two people with the same complaint may leave with quite different advice.',
      ),
    },
    visit: {
      eyebrow: 'Your visit',
      title: 'What happens in a consultation',
      steps: withIds([
        {
          title: 'Your story',
          text: 'Begin with what troubles you. We then ask about appetite, sleep, digestion, work and worry.',
        },
        {
          title: 'Pulse and examination',
          text: 'The doctor reads your nabz, or pulse, examines you, and goes through your reports and prescriptions.',
        },
        {
          title: 'Advice, simplest first',
          text: 'Food and routine come first. A therapy or a Unani medicine is added only where the doctor sees a need.',
        },
        {
          title: 'The next step',
          text: 'You hear the cost before anything begins, and when to return. If you need a specialist, we say so.',
        },
      ]),
    },
    treatments: {
      eyebrow: 'Reasons to consult',
      title: 'What would you like to talk about?',
      intro:
        'Each card tells you what the doctor will look at, and what to bring. If you are pregnant, or have kidney or liver disease, say so before taking any herbal medicine.',
      cards: withIds([
        {
          id: 'high-blood-pressure',
          title: 'High blood pressure',
          category: 'Cardiovascular',
          text: 'Bring your recent readings and tablets. The doctor checks your pressure and goes over salt, sleep and daily routine with you.',
        },
        {
          id: 'heart-health',
          title: 'Heart health',
          category: 'Cardiovascular',
          text: 'A talk about food and activity for people under a cardiologist’s care. Chest pain or sudden breathlessness needs a hospital at once.',
        },
        {
          id: 'cholesterol',
          title: 'Raised cholesterol',
          category: 'Cardiovascular',
          text: 'We read your lipid profile with you, then look at the oil, snacks and meal times of an ordinary week.',
        },
        {
          id: 'diabetes',
          title: 'Diabetes',
          category: 'Metabolic',
          text: 'A review of your meals, activity and sugar reports. Your tablets or insulin continue exactly as your physician prescribed.',
        },
        {
          id: 'weight',
          title: 'Weight concerns',
          category: 'Metabolic',
          text: 'An unhurried conversation about appetite, sleep and what you have already tried. We set no target in kilos and promise none.',
        },
        {
          id: 'uric-acid',
          title: 'Gout and uric acid',
          category: 'Metabolic',
          text: 'The doctor examines the painful joint, reads your blood report and asks what you ate and drank before each attack.',
        },
        {
          id: 'asthma',
          title: 'Asthma',
          category: 'Respiratory',
          text: 'We go through your triggers, from dust to {city}’s pollen season. Bring your inhaler, and keep using it.',
        },
        {
          id: 'sinusitis',
          title: 'Sinusitis and allergies',
          category: 'Respiratory',
          text: 'For a blocked nose, morning sneezing or a heavy head. Expect questions about the seasons, your home and your workplace.',
        },
        {
          id: 'cough',
          title: 'Lingering cough',
          category: 'Respiratory',
          text: 'The doctor listens to your chest and takes the history. A cough of more than two weeks is sent for tests first.',
        },
        {
          id: 'varicose-veins',
          title: 'Varicose veins',
          category: 'Circulatory',
          text: 'Your legs are examined while you stand. Bring a Doppler scan if you have one; we will say if a surgeon should see you.',
        },
        {
          id: 'poor-circulation',
          title: 'Cold hands and feet',
          category: 'Circulatory',
          text: 'We check your pulses and skin, and ask about smoking, sugar and long hours of sitting before advising anything.',
        },
        {
          id: 'acidity',
          title: 'Acidity and reflux',
          category: 'Digestive',
          text: 'Tell us when the burning comes. Late dinners, tea, coffee and painkillers are the first things we ask about.',
        },
        {
          id: 'irritable-bowel',
          title: 'Irritable bowel',
          category: 'Digestive',
          text: 'Note your meals and symptoms for a week before you come. The doctor looks for the pattern with you.',
        },
        {
          id: 'constipation',
          title: 'Constipation and piles',
          category: 'Digestive',
          text: 'A private conversation about water, fibre and habit. Any bleeding is referred for a proper examination.',
        },
        {
          id: 'fatty-liver',
          title: 'Fatty liver',
          category: 'Hepatic',
          text: 'Bring your ultrasound and liver tests. We explain what they show and go over your diet, meal by meal.',
        },
        {
          id: 'liver-health',
          title: 'Liver health after illness',
          category: 'Hepatic',
          text: 'For questions about food and rest once your physician has seen you. Yellow eyes or dark urine need blood tests the same day.',
        },
        {
          id: 'kidney-stones',
          title: 'Kidney stones',
          category: 'Renal',
          text: 'We read your scan and discuss fluids and food. Severe pain, fever or trouble passing urine needs a hospital.',
        },
        {
          id: 'urinary-complaints',
          title: 'Urinary complaints',
          category: 'Renal',
          text: 'Burning or frequent urination starts with a urine test. The doctor goes through the result and refers you if needed.',
        },
        {
          id: 'psoriasis',
          title: 'Psoriasis',
          category: 'Dermatological',
          text: 'The doctor examines your skin, scalp and nails, and asks what came before each flare. Bring the creams you use.',
        },
        {
          id: 'eczema',
          title: 'Eczema',
          category: 'Dermatological',
          text: 'We look at the rash and at what touches it every day: soaps, detergents, fabrics and bath water.',
        },
        {
          id: 'acne',
          title: 'Acne',
          category: 'Dermatological',
          text: 'A look at your skin care, food and sleep, and at whether a hormone test or a dermatologist is called for.',
        },
        {
          id: 'thyroid',
          title: 'Thyroid concerns',
          category: 'Endocrine',
          text: 'Bring your latest thyroid profile. We discuss energy, appetite and routine; your dose stays with the doctor who set it.',
        },
        {
          id: 'pcos',
          title: 'PCOS',
          category: 'Endocrine',
          text: 'Time to talk through your history, scans and daily habits in private, alongside your gynaecologist’s care.',
        },
        {
          id: 'arthritis',
          title: 'Arthritis and joint pain',
          category: 'Musculoskeletal',
          text: 'Each troubled joint is examined for swelling and movement. Bring any X-rays, and tell us what you can no longer do easily.',
        },
        {
          id: 'back-pain',
          title: 'Back pain',
          category: 'Musculoskeletal',
          text: 'The doctor watches you bend and walk, and asks about your desk, your commute and your mattress.',
        },
        {
          id: 'neck-shoulder',
          title: 'Neck pain and frozen shoulder',
          category: 'Musculoskeletal',
          text: 'We check how far the neck and arm will move, and whether any tingling runs down to the fingers.',
        },
        {
          id: 'migraine',
          title: 'Migraine',
          category: 'Neurological',
          text: 'Keep a note of your headaches, meals and sleep. A sudden, severe headache unlike any before is an emergency.',
        },
        {
          id: 'sciatica',
          title: 'Sciatica',
          category: 'Neurological',
          text: 'The doctor traces the pain down the leg and tests strength and feeling. New weakness or loss of bladder control needs a hospital.',
        },
      ]),
    },
    closing: {
      title: 'You need not know what to call it',
      intro: 'If your trouble is not listed, come and describe it in your own words.',
    },
  },
}
