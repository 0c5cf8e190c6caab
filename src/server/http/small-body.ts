import { getStreamAsBuffer, MaxBufferError } from 'get-stream'

const MAX_BYTES = 64 * 1024
export const BODY_TOO_LARGE = 'A request can be 64 KB at most.'

/** The same request with its body read, or null as soon as the body passes the limit. */
export async function withSmallBody(
  request: Request,
  maxBuffer = MAX_BYTES,
): Promise<Request | null> {
  if (!request.body) return request
  try {
    const body = await getStreamAsBuffer(request.body, { maxBuffer })
    return new Request(request.url, {
      method: request.method,
      headers: request.headers,
      body: new Uint8Array(body),
    })
  } catch (error) {
    if (error instanceof MaxBufferError) return null
    throw error
  }
}

export const tooLarge = () =>
  Response.json({ errors: [{ message: BODY_TOO_LARGE }] }, { status: 413 })
