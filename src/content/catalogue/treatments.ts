/** A reason to consult. The law forbids advertising a remedy, so each describes the visit only. */
export interface Treatment {
  /** Unique across both lists: it is the value of /booking?treatment=. */
  id: string
  name: string
  category: string
  description: string
}

export const UNANI_TREATMENTS: Treatment[] = [
  {
    id: 'high-blood-pressure',
    name: 'High blood pressure',
    category: 'Cardiovascular',
    description:
      'Bring your recent readings and tablets. The doctor checks your pressure and goes over salt, sleep and daily routine with you.',
  },
  {
    id: 'heart-health',
    name: 'Heart health',
    category: 'Cardiovascular',
    description:
      'A talk about food and activity for people under a cardiologist’s care. Chest pain or sudden breathlessness needs a hospital at once.',
  },
  {
    id: 'cholesterol',
    name: 'Raised cholesterol',
    category: 'Cardiovascular',
    description:
      'We read your lipid profile with you, then look at the oil, snacks and meal times of an ordinary week.',
  },
  {
    id: 'diabetes',
    name: 'Diabetes',
    category: 'Metabolic',
    description:
      'A review of your meals, activity and sugar reports. Your tablets or insulin continue exactly as your physician prescribed.',
  },
  {
    id: 'weight',
    name: 'Weight concerns',
    category: 'Metabolic',
    description:
      'An unhurried conversation about appetite, sleep and what you have already tried. We set no target in kilos and promise none.',
  },
  {
    id: 'uric-acid',
    name: 'Gout and uric acid',
    category: 'Metabolic',
    description:
      'The doctor examines the painful joint, reads your blood report and asks what you ate and drank before each attack.',
  },
  {
    id: 'asthma',
    name: 'Asthma',
    category: 'Respiratory',
    description:
      'We go through your triggers, from dust to Bangalore’s pollen season. Bring your inhaler, and keep using it.',
  },
  {
    id: 'sinusitis',
    name: 'Sinusitis and allergies',
    category: 'Respiratory',
    description:
      'For a blocked nose, morning sneezing or a heavy head. Expect questions about the seasons, your home and your workplace.',
  },
  {
    id: 'cough',
    name: 'Lingering cough',
    category: 'Respiratory',
    description:
      'The doctor listens to your chest and takes the history. A cough of more than two weeks is sent for tests first.',
  },
  {
    id: 'varicose-veins',
    name: 'Varicose veins',
    category: 'Circulatory',
    description:
      'Your legs are examined while you stand. Bring a Doppler scan if you have one; we will say if a surgeon should see you.',
  },
  {
    id: 'poor-circulation',
    name: 'Cold hands and feet',
    category: 'Circulatory',
    description:
      'We check your pulses and skin, and ask about smoking, sugar and long hours of sitting before advising anything.',
  },
  {
    id: 'acidity',
    name: 'Acidity and reflux',
    category: 'Digestive',
    description:
      'Tell us when the burning comes. Late dinners, tea, coffee and painkillers are the first things we ask about.',
  },
  {
    id: 'irritable-bowel',
    name: 'Irritable bowel',
    category: 'Digestive',
    description:
      'Note your meals and symptoms for a week before you come. The doctor looks for the pattern with you.',
  },
  {
    id: 'constipation',
    name: 'Constipation and piles',
    category: 'Digestive',
    description:
      'A private conversation about water, fibre and habit. Any bleeding is referred for a proper examination.',
  },
  {
    id: 'fatty-liver',
    name: 'Fatty liver',
    category: 'Hepatic',
    description:
      'Bring your ultrasound and liver tests. We explain what they show and go over your diet, meal by meal.',
  },
  {
    id: 'liver-health',
    name: 'Liver health after illness',
    category: 'Hepatic',
    description:
      'For questions about food and rest once your physician has seen you. Yellow eyes or dark urine need blood tests the same day.',
  },
  {
    id: 'kidney-stones',
    name: 'Kidney stones',
    category: 'Renal',
    description:
      'We read your scan and discuss fluids and food. Severe pain, fever or trouble passing urine needs a hospital.',
  },
  {
    id: 'urinary-complaints',
    name: 'Urinary complaints',
    category: 'Renal',
    description:
      'Burning or frequent urination starts with a urine test. The doctor goes through the result and refers you if needed.',
  },
  {
    id: 'psoriasis',
    name: 'Psoriasis',
    category: 'Dermatological',
    description:
      'The doctor examines your skin, scalp and nails, and asks what came before each flare. Bring the creams you use.',
  },
  {
    id: 'eczema',
    name: 'Eczema',
    category: 'Dermatological',
    description:
      'We look at the rash and at what touches it every day: soaps, detergents, fabrics and bath water.',
  },
  {
    id: 'acne',
    name: 'Acne',
    category: 'Dermatological',
    description:
      'A look at your skin care, food and sleep, and at whether a hormone test or a dermatologist is called for.',
  },
  {
    id: 'thyroid',
    name: 'Thyroid concerns',
    category: 'Endocrine',
    description:
      'Bring your latest thyroid profile. We discuss energy, appetite and routine; your dose stays with the doctor who set it.',
  },
  {
    id: 'pcos',
    name: 'PCOS',
    category: 'Endocrine',
    description:
      'Time to talk through your history, scans and daily habits in private, alongside your gynaecologist’s care.',
  },
  {
    id: 'arthritis',
    name: 'Arthritis and joint pain',
    category: 'Musculoskeletal',
    description:
      'Each troubled joint is examined for swelling and movement. Bring any X-rays, and tell us what you can no longer do easily.',
  },
  {
    id: 'back-pain',
    name: 'Back pain',
    category: 'Musculoskeletal',
    description:
      'The doctor watches you bend and walk, and asks about your desk, your commute and your mattress.',
  },
  {
    id: 'neck-shoulder',
    name: 'Neck pain and frozen shoulder',
    category: 'Musculoskeletal',
    description:
      'We check how far the neck and arm will move, and whether any tingling runs down to the fingers.',
  },
  {
    id: 'migraine',
    name: 'Migraine',
    category: 'Neurological',
    description:
      'Keep a note of your headaches, meals and sleep. A sudden, severe headache unlike any before is an emergency.',
  },
  {
    id: 'sciatica',
    name: 'Sciatica',
    category: 'Neurological',
    description:
      'The doctor traces the pain down the leg and tests strength and feeling. New weakness or loss of bladder control needs a hospital.',
  },
]

export const ACUPRESSURE_TREATMENTS: Treatment[] = [
  {
    id: 'acupressure-back',
    name: 'Back and neck pain',
    category: 'Pain Management',
    description:
      'You lie face down while the practitioner works along both sides of the spine, then the tops of the shoulders.',
  },
  {
    id: 'acupressure-headache',
    name: 'Headache and migraine',
    category: 'Pain Management',
    description:
      'A quiet, seated session on the temples, the base of the skull and the web of the thumb. Come between attacks.',
  },
  {
    id: 'acupressure-circulation',
    name: 'Tired, heavy legs',
    category: 'Circulatory',
    description:
      'Light pressure on the soles and ankles, after a check of your legs. A hot or swollen calf is never pressed.',
  },
  {
    id: 'acupressure-stress',
    name: 'Stress and tension',
    category: 'Wellness',
    description:
      'Slow holds on the wrists, brow and shoulders, paced to your breathing. You need not talk unless you wish to.',
  },
  {
    id: 'acupressure-sleep',
    name: 'Disturbed sleep',
    category: 'Wellness',
    description:
      'We ask about your evenings first, then show you points at the wrist and behind the ear to press at bedtime.',
  },
  {
    id: 'acupressure-skin',
    name: 'Skin concerns',
    category: 'Dermatological',
    description:
      'The tradition uses points at the elbow and knee, away from the sore skin. Carry on with your prescribed creams.',
  },
  {
    id: 'acupressure-thyroid',
    name: 'Living with a thyroid condition',
    category: 'Endocrine',
    description:
      'A restful session on the hands and feet, never the front of the neck. It does not replace your tablets or tests.',
  },
  {
    id: 'acupressure-knee',
    name: 'Knee pain',
    category: 'Musculoskeletal',
    description:
      'The knee is examined first. Pressure goes on the muscles above and below it, and stays off a swollen joint.',
  },
  {
    id: 'acupressure-shoulder',
    name: 'Stiff shoulder',
    category: 'Musculoskeletal',
    description:
      'Points around the shoulder blade and upper arm, followed by gentle movement within your comfortable range.',
  },
  {
    id: 'acupressure-womens-health',
    name: 'Women’s wellbeing',
    category: 'Reproductive Health',
    description:
      'A private consultation, then light work on the lower legs and back. Tell us first if you could be pregnant.',
  },
]
