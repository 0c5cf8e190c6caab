import { once } from 'node:events'
import { serve } from '@hono/node-server'
import { Hono } from 'hono'

const KEY_ID = 'test-key'
const xml = (c, status, body) => c.body(body, status, { 'Content-Type': 'application/xml' })
const refusal = (c, status, code) =>
  xml(c, status, `<Error><Code>${code}</Code><Message>${code}</Message></Error>`)

/** As much of S3's HTTP API as Payload's adapter and the backup use. */
export async function startBucket() {
  const objects = new Map()
  /** Patterns of the names that it has no room for. */
  const refuses = []
  const app = new Hono({ strict: false })
    .use((c, next) =>
      c.req.header('Authorization')?.includes(`Credential=${KEY_ID}/`)
        ? next()
        : refusal(c, 403, 'InvalidAccessKeyId'),
    )
    .get('/uploads', (c) => {
      const prefix = c.req.query('prefix') ?? ''
      const keys = [...objects.keys()]
        .filter((key) => key.startsWith(prefix) && !key.slice(prefix.length).includes('/'))
        .map((key) => `<Contents><Key>${key}</Key></Contents>`)
      return xml(c, 200, `<ListBucketResult>${keys.join('')}</ListBucketResult>`)
    })
    .put('/uploads/:key{.+}', async (c) => {
      const bytes = Buffer.from(await c.req.arrayBuffer())
      if (refuses.some((pattern) => pattern.test(c.req.param('key'))))
        return refusal(c, 403, 'QuotaExceeded')
      objects.set(c.req.param('key'), { bytes, type: c.req.header('Content-Type') })
      return c.body(null)
    })
    .get('/uploads/:key{.+}', (c) => {
      const { bytes, type } = objects.get(c.req.param('key')) ?? {}
      return bytes
        ? c.body(bytes, 200, { 'Content-Type': type, 'Content-Length': String(bytes.length) })
        : refusal(c, 404, 'NoSuchKey')
    })
    .delete('/uploads/:key{.+}', (c) =>
      c.body(null, objects.delete(c.req.param('key')) ? 204 : 404),
    )
  const server = serve({ ...app, port: 0, hostname: '127.0.0.1', overrideGlobalObjects: false })
  await once(server, 'listening')
  return {
    objects,
    refuses,
    settings: {
      S3_BUCKET: 'uploads',
      S3_ENDPOINT: `http://127.0.0.1:${server.address().port}`,
      S3_ACCESS_KEY_ID: KEY_ID,
      S3_SECRET_ACCESS_KEY: 'test-secret',
    },
    stop: () => server.close().closeAllConnections(),
  }
}
