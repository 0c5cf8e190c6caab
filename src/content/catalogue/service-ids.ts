/** Each has a page at /service/{id}. next.config.ts reads this file, so it imports nothing. */
export const SERVICE_IDS = [
  'dry-cupping',
  'wet-cupping',
  'sports-massage',
  'deep-tissue-massage',
  'leech-therapy',
  'steam-bath',
  'diet-plans',
  'oil-massage',
] as const

export type ServiceId = (typeof SERVICE_IDS)[number]
