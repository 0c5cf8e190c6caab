import type { MigrateUpArgs } from '@payloadcms/db-mongodb'
import { cleanStoredPictures } from '@/server/media/clean-stored-pictures'

/** Edit Image stored a photo as it came, GPS position included. Files cannot join the transaction. */
export const up = ({ payload }: MigrateUpArgs) => cleanStoredPictures(payload)

/** The earlier release serves clean pictures as they are. */
export const down = () => Promise.resolve()
