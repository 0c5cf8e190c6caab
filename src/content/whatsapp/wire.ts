// A template, and a message that uses it, in the shapes that Meta's API takes.
import type { ClinicView } from '@/domain/clinic'
import { manageLink, type Mail } from '@/domain/messages/mail'
import { blanksIn, fillBlanks, type Template } from '@/domain/messages/template'
import { GREETING, greetingFor, whatsAppFormOf } from './messages'

export const LANGUAGE = 'en'
export const COMING = 'I am coming'

/** Part of the body, since Meta refuses one that ends with a blank. */
const SIGN_OFF = 'Reply Stop to end these messages.'

const bodyOf = ({ text }: Template) => `${GREETING} ${text}\n\n${SIGN_OFF}`

/** What is submitted for approval. */
export function definitionOf(template: Template, siteUrl: string) {
  const blanks = blanksIn(bodyOf(template))
  const numbered = Object.fromEntries(blanks.map((name, index) => [name, `{{${index + 1}}}`]))
  const example: Template['example'] = { name: 'Asha', clinic: 'the clinic', ...template.example }
  const buttons = [
    { type: 'QUICK_REPLY', text: COMING },
    {
      ...{ type: 'URL', text: 'Move or cancel' },
      ...{ url: manageLink(siteUrl, '{{1}}'), example: [manageLink(siteUrl, 'abc123')] },
    },
  ]
  return {
    name: template.name,
    language: LANGUAGE,
    category: template.category,
    components: [
      {
        type: 'BODY',
        text: fillBlanks(bodyOf(template), numbered),
        example: { body_text: [blanks.map((name) => example[name])] },
      },
      ...(template.visitButtons ? [{ type: 'BUTTONS', buttons }] : []),
    ],
  }
}

const asText = (text = '') => ({ type: 'text', text: text.replace(/\s+/g, ' ') })

/** `payload` comes back when "I am coming" is pressed. */
export function filledTemplate(mail: Mail, fullName: string, clinic: ClinicView, payload: string) {
  const form = whatsAppFormOf(mail)
  if (!form) return null
  const { template } = form
  const values: Record<string, string> = { ...form.fill(clinic), ...greetingFor(fullName, clinic) }
  const button = (index: string, sub_type: string, parameter: object) => ({
    ...{ type: 'button', sub_type, index },
    parameters: [parameter],
  })
  return {
    name: template.name,
    language: { code: LANGUAGE },
    components: [
      { type: 'body', parameters: blanksIn(bodyOf(template)).map((name) => asText(values[name])) },
      ...(template.visitButtons && 'booking' in mail
        ? [
            button('0', 'quick_reply', { type: 'payload', payload }),
            button('1', 'url', asText(mail.booking.token)),
          ]
        : []),
    ],
  }
}
