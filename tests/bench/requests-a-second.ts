import autocannon from 'autocannon'
import { expect } from 'playwright/test'

export const CONNECTIONS = 16

export async function requestsASecond(url, paths, { seconds = 4, encodings = 'gzip' } = {}) {
  let sent = 0
  const { requests, duration, errors, non2xx } = await autocannon({
    ...{ url, connections: CONNECTIONS, duration: seconds },
    headers: { 'Accept-Encoding': encodings },
    requests: [{ setupRequest: (request) => ({ ...request, path: paths[sent++ % paths.length] }) }],
  })
  expect({ errors, non2xx }).toEqual({ errors: 0, non2xx: 0 })
  return requests.total / duration
}
