import { getStreamAsBuffer } from 'get-stream'
import type { Endpoint, PayloadRequest } from 'payload'
import { isRefusal, MALFORMED } from '@/domain/errors'
import {
  importOptions,
  MOST_BYTES,
  STOPPED,
  TOO_LARGE,
  type ImportEvent,
} from '@/domain/import/report'
import { depsFor } from '@/server/deps'
import { loadRedirects } from '@/server/http/redirects'
import { logFailure } from '@/server/logging'
import { superAdmins } from '@collections/access'
import { parseOrRefuse, refuse } from '@collections/errors'
import { actorOf } from '@collections/staff/audit-hooks'

/** The files, and room for the form around them. */
const MOST_BODY_BYTES = MOST_BYTES + 1024 * 1024

async function readForm({ body, headers }: PayloadRequest) {
  if (Number(headers.get('content-length')) > MOST_BODY_BYTES)
    throw refuse('BAD_REQUEST', TOO_LARGE)
  if (!body) throw refuse('BAD_REQUEST', MALFORMED)
  const bytes = await getStreamAsBuffer(body, { maxBuffer: MOST_BODY_BYTES }).catch(() => {
    throw refuse('BAD_REQUEST', TOO_LARGE)
  })
  const form = await new Response(new Uint8Array(bytes), { headers }).formData().catch(() => {
    throw refuse('BAD_REQUEST', MALFORMED)
  })
  const options = form.get('options')
  const files = form.getAll('file').filter((file) => typeof file !== 'string')
  if (files.length === 0) throw refuse('BAD_REQUEST', 'Choose a file to import.')
  return {
    options: parseOrRefuse(importOptions, typeof options === 'string' ? JSON.parse(options) : {}),
    files: files.map((file) => ({
      ...{ name: file.name, size: file.size },
      read: async () => new Uint8Array(await file.arrayBuffer()),
    })),
  }
}

/** The files are held in memory for this request alone, so the browser sends them again to apply. */
export const importEndpoint: Endpoint = {
  method: 'post',
  path: '/import',
  async handler(req) {
    if (!superAdmins({ req })) throw refuse('FORBIDDEN', 'Only the owner can import.')
    const { files, options } = await readForm(req)
    const { runImport } = await import('@/server/import/run-import')
    const [deps, left] = [depsFor(req.payload), new AbortController()]

    const events = new ReadableStream<string>({
      async start(stream) {
        const send = (event: ImportEvent) => {
          if (!left.signal.aborted) stream.enqueue(`${JSON.stringify(event)}\n`)
        }
        try {
          const watching = { onProgress: send, signal: left.signal }
          const tables = await runImport(deps, actorOf(req), files, options, watching)
          await loadRedirects(deps)
          send({ tables })
        } catch (error) {
          if (!isRefusal(error) && !left.signal.aborted) logFailure(deps, 'An import failed', error)
          const unexpected = options.apply ? STOPPED : 'The files could not be checked. Try again.'
          send({ failure: isRefusal(error) ? error.message : unexpected })
        }
        if (!left.signal.aborted) stream.close()
      },
      cancel: () => left.abort(),
    })
    // Compression would hold the progress back.
    const headers = {
      'Content-Type': 'application/x-ndjson',
      'Cache-Control': 'no-store, no-transform',
    }
    return new Response(events.pipeThrough(new TextEncoderStream()), { headers })
  },
}
