import { newWamid, type Message } from './books'
import type { openWebhooks } from './webhooks'

const timestamp = () => String(Math.floor(Date.now() / 1000))

/** What happens on patients' phones, each with the webhook that Meta sends for it. */
export function openPhones(messages: Message[], webhooks: ReturnType<typeof openWebhooks>) {
  function report(message: Message, status: NonNullable<Message['status']>, code?: number) {
    message.status = status
    const update = {
      ...{ id: message.id, status, timestamp: timestamp(), recipient_id: message.phone },
      biz_opaque_callback_data: message.callbackData,
      ...(code !== undefined && { errors: [{ code, title: `Error ${code}` }] }),
    }
    webhooks.announce(status, { statuses: [update] })
  }

  function write(number: string, text: string, content: object) {
    const [id, phone] = [newWamid(), number.replace(/\D/g, '')]
    messages.push({ id, phone, text, fromPatient: true, at: new Date(), buttons: [] })
    webhooks.announce('message', {
      contacts: [{ profile: { name: 'Trial phone' }, wa_id: phone }],
      messages: [{ from: phone, id, timestamp: timestamp(), ...content }],
    })
  }

  return {
    report,
    /** Opens the chat. */
    read(phone: string) {
      for (const message of messages)
        if (message.phone === phone.replace(/\D/g, '') && message.status === 'delivered')
          report(message, 'read')
    },
    type: (phone: string, body: string) => write(phone, body, { type: 'text', text: { body } }),
    /** Presses a message's quick reply. */
    press({ id, phone, buttons }: Message) {
      const button = buttons.find(({ payload }) => payload)
      if (button) write(phone, button.text, { type: 'button', button, context: { id } })
    },
  }
}
