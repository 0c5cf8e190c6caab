import { randomUUID } from 'node:crypto'
import { afterAll, beforeEach, expect } from 'vitest'
import { startWhatsApp } from '@scripts/whatsapp/whatsapp'

/** Gives this file's clinic a WhatsApp account at the stand-in. Its webhooks wait for `deliver`. */
export async function useWhatsApp(clinic) {
  const whatsApp = await startWhatsApp({ siteUrl: clinic.url, secret: randomUUID() })
  const { webhooks, books } = whatsApp
  Object.assign(webhooks, { url: `${clinic.url}/api/whatsapp/webhook`, holding: true })
  beforeEach(() => {
    whatsApp.reset()
    Object.assign(clinic.deps.settings, whatsApp.settings)
  })
  afterAll(whatsApp.stop)

  async function deliver(events = webhooks.held.splice(0)) {
    for (const event of events) expect(await webhooks.deliver(event)).toBe(true)
  }
  const sent = () => books.messages.filter(({ fromPatient }) => !fromPatient)
  return {
    ...{ ...whatsApp, deliver, sent },
    templates: () => sent().map(({ template }) => template),
    rows: (filter = {}) => clinic.all('outbox', { channel: 'whatsapp', ...filter }),
    /** Sends what is due, and brings its statuses back. */
    async send() {
      await clinic.sendMail()
      await deliver()
    },
    async reply(phone, text) {
      whatsApp.phones.type(phone, text)
      await deliver()
    },
  }
}
