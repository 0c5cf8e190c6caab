export interface Point {
  title: string
  text: string
}

export interface Step extends Point {
  duration?: string | null
}

export interface Suitability {
  suitable: string[]
  notSuitable: string[]
}

/** How a therapy's page presents itself to search engines. */
export interface TherapyPage {
  path: string
  name: string
  title: string
  description: string
  keywords: string[]
}

export const MEDICAL_NOTE =
  'This page describes a traditional practice. It is not a diagnosis or a promise of any result, and people respond differently. Keep taking the medicines prescribed for you. In an emergency, go to the nearest hospital.'
