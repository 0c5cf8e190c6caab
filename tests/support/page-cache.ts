// Takes the place of `next/cache`. There is no Next server here; the browser tests cover its cache.
import { vi } from 'vitest'

export const revalidatePath = vi.fn()
