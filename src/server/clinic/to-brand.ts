import type { Brand } from '@/domain/brand/brand'
import { paletteFor } from '@/domain/brand/palette'
import type { Clinic } from '@/payload-types'
import { toPhoto } from '@/server/media/to-photo'

/** From the settings, read with their pictures. */
export function toBrand(clinic: Clinic): Brand {
  const savedAt = [clinic, clinic.logo, clinic.favicon].map((record) =>
    typeof record === 'object' && record?.updatedAt ? Date.parse(record.updatedAt) : 0,
  )
  return {
    palette: paletteFor(clinic.mainColour),
    logo: toPhoto(clinic.logo),
    version: Math.max(...savedAt),
  }
}
