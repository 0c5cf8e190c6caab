import { setTimeout as sleep } from 'node:timers/promises'
import { newAddress, restClient, trpcClient } from '../support/clients'

const PATIENCE_MS = 120_000
const ANSWERS = ['CONFLICT', 'BAD_REQUEST', 'NOT_FOUND', 'TOO_MANY_REQUESTS']

/** Calls that try either instance until one answers, as someone who presses again would. */
export function insistentClients({ urls, staff, count }, roll) {
  const address = newAddress()

  async function insist(call) {
    for (const giveUpAt = Date.now() + PATIENCE_MS; ; await sleep(300)) {
      const url = roll.pick(urls)
      try {
        return await call(trpcClient(url, address), url)
      } catch (error) {
        if (ANSWERS.includes(error.data?.code) || Date.now() > giveUpAt) throw error
        count('call tried again')
      }
    }
  }

  /** A 409 may mean that an earlier try was stored, so the audit judges it. */
  async function atDesk(method, path, data?) {
    const { status, body } = await insist(async (_api, url) => {
      const answer = await restClient(url, staff)[method](path, data)
      if (answer.status >= 500 || !answer.body) throw new Error(JSON.stringify(answer))
      return answer
    })
    if (status >= 400 && status !== 409) throw new Error(`${path}: ${JSON.stringify(body)}`)
    return body
  }

  return { insist, atDesk }
}
