import type { TimetableName } from '@/domain/schedule/timetable'

export const MAIN_SERVICES = [
  'Unani Consultation',
  'Cupping Therapy',
  'Acupressure Therapy',
  'Not decided Yet',
] as const

/** The one service with hours of its own. */
export const GREEK_REGIMEN = 'Greek Regimen Therapy'
export const GREEK_REGIMEN_SERVICES = [GREEK_REGIMEN, ...MAIN_SERVICES] as const

export const DETOX_SERVICES = [
  'Full Body Detox Consultation',
  'Munzij-Mushil Therapy',
  'Detox + Cupping Therapy',
  'Detox + Acupressure Therapy',
  'Not decided Yet',
] as const

export const BOOKABLE_SERVICES = [...new Set([...GREEK_REGIMEN_SERVICES, ...DETOX_SERVICES])]
export type BookableService = (typeof BOOKABLE_SERVICES)[number]

export const timetableFor = (service?: string): TimetableName =>
  service === GREEK_REGIMEN ? 'greekRegimen' : 'clinic'
