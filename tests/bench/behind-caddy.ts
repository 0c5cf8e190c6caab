import { once } from 'node:events'
import { get } from 'node:https'
import { buffer } from 'node:stream/consumers'
import { expect } from 'playwright/test'
import { caddy, startCaddy } from '../support/caddy'
import { freePort } from '../support/free-port'

/** What Chrome sends. */
export const ENCODINGS = 'gzip, deflate, br, zstd'

/** A local server as a patient reaches it: over HTTPS, through the shipped Caddyfile. */
export async function behindCaddy(appUrl) {
  if (!caddy) throw new Error('This benchmark needs Caddy: install it, or micromamba.')
  const url = `https://localhost:${await freePort()}`
  const { authority, stop } = await startCaddy(url, new URL(appUrl).port)

  async function onTheWire(path, encodings = ENCODINGS) {
    const options = { ca: authority(), family: 4, headers: { 'Accept-Encoding': encodings } }
    const [response] = await once(get(url + path, options), 'response')
    const { length } = await buffer(response)
    expect(response.statusCode).toBe(200)
    return { kilobytes: length / 1024, encoding: response.headers['content-encoding'] }
  }
  await expect(() => onTheWire('/')).toPass({ timeout: 60_000 })
  return { url, onTheWire, stop }
}
