import type { Service } from '@/payload-types'

export type ServicePageSeed = Partial<Service> & { slug: string }
