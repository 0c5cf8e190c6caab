import { existsSync } from 'node:fs'
import path from 'node:path'
import type { UploadConfig } from 'payload'
import { refuse } from '@collections/errors'

/** Payload answers 500 for a file that is not on the disk. A bucket's own handler answers 404. */
export const refuseMissingFile: NonNullable<UploadConfig['handlers']>[number] = (
  { payload },
  { params },
) => {
  const { staticDir = '', disableLocalStorage } = payload.collections.media.config.upload
  const file = path.join(/* turbopackIgnore: true */ staticDir, params.filename)
  if (!disableLocalStorage && !existsSync(file))
    throw refuse('NOT_FOUND', 'There is no such picture.')
}
