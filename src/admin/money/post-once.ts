import { NO_ANSWER } from '@/admin/connection'
import { callRest } from '@/admin/use-action'
import { ALREADY_RECORDED } from '@/domain/money/desk-payment'

const says = (error: unknown, ...messages: string[]) =>
  error instanceof Error && messages.includes(error.message)

/**
 * Repeats a call whose reply was lost, which its `requestId` makes safe. Otherwise the desk would read
 * "Failed" over money that is recorded. A proxy's error page has no message.
 */
export async function postOnce(
  path: string,
  data: Record<string, unknown> & { requestId: string },
) {
  const post = () => callRest('POST', path, data)
  return post().catch((error: unknown) => {
    if (!says(error, NO_ANSWER, '')) throw error
    return post().catch((again: unknown) => {
      if (!says(again, ALREADY_RECORDED)) throw again
    })
  })
}
