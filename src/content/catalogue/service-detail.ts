import type { Point } from './therapy-copy'

export interface ServiceDetail {
  title: string
  /** The therapy's name in Unani medicine. */
  unaniName: string
  shortDescription: string
  longDescription: string[]
  duration: string
  pricePaise: number
  /** What patients choose it for, or what the tradition holds; never a promised result. */
  benefits: Point[]
  process: Point[]
  /** Reasons to consult. */
  conditions: string[]
  notSuitable: string[]
  aftercare: string[]
  seoTitle: string
  seoDescription: string
  keywords: string[]
}
