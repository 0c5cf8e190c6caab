import type { PayloadRequest } from 'payload'
import { pictureRows } from '@/server/media/stored-pictures'

type FileHandler = (req: PayloadRequest, args: { params: { filename: string } }) => void

/** A cropped or replaced picture has new files. Its earlier addresses lead to the new one. */
// oxlint-disable-next-line typescript/no-misused-promises -- Payload awaits a response or nothing, but its type allows only one of the two.
export const followRenamedFile: FileHandler = async ({ payload }, { params }) => {
  const picture = await pictureRows(payload).findOne({ formerFilenames: params.filename })
  if (!picture?.filename) return
  const Location = `/api/media/file/${encodeURIComponent(picture.filename)}`
  return new Response(null, { status: 302, headers: { Location } })
}
