import { randomBytes } from 'node:crypto'
import * as z from 'zod/mini'

export class GraphError extends Error {
  constructor(
    readonly code: number,
    message: string,
  ) {
    super(message)
  }
}

const button = z.object({ type: z.string(), text: z.string(), url: z.optional(z.string()) })

export const templateParts = z.array(
  z.object({
    type: z.string(),
    text: z.optional(z.string()),
    example: z.optional(z.object({ body_text: z.array(z.array(z.string())) })),
    buttons: z.optional(z.array(button)),
  }),
)
export const templateDefinition = z.object({
  name: z.string().check(z.regex(/^[a-z\d_]+$/)),
  language: z.string(),
  category: z.enum(['UTILITY', 'MARKETING']),
  components: templateParts,
})
type Template = z.infer<typeof templateDefinition> & { id: string; status: string }

export const outgoing = z.object({
  messaging_product: z.literal('whatsapp'),
  type: z.literal('template'),
  to: z.string().check(z.regex(/^\+?\d{7,15}$/)),
  biz_opaque_callback_data: z.optional(z.string()),
  template: z.object({
    name: z.string(),
    language: z.object({ code: z.string() }),
    components: z.array(
      z.object({
        type: z.string(),
        index: z.optional(z.string()),
        parameters: z.array(
          z.object({ text: z.optional(z.string()), payload: z.optional(z.string()) }),
        ),
      }),
    ),
  }),
})

export interface Message {
  id: string
  /** Digits only, as Meta writes a number. */
  phone: string
  fromPatient: boolean
  text: string
  at: Date
  template?: string
  /** What the sender attached to it: for this site, the id of the outbox row. */
  callbackData?: string
  status?: 'accepted' | 'sent' | 'delivered' | 'read' | 'failed'
  buttons: { text: string; url?: string; payload?: string }[]
}

const BLANK = /\{\{(\d+)\}\}/g
const MAX_BODY = 1024

export const newWamid = () => `wamid.${randomBytes(18).toString('base64')}`

export function checkParts(parts: z.infer<typeof templateParts>) {
  const { text = '', example } = parts.find(({ type }) => type === 'BODY') ?? {}
  if (/^\W*\{\{|\}\}\W*$/.test(text))
    throw new GraphError(100, 'Variables cannot be at the start or end of the template.')
  if ((example?.body_text[0]?.length ?? 0) !== [...text.matchAll(BLANK)].length)
    throw new GraphError(100, 'Each variable needs an example.')
  return parts
}

function fill(text: string, parameters: { text?: string }[] = []) {
  if ([...text.matchAll(BLANK)].length !== parameters.length)
    throw new GraphError(132000, 'The number of parameters does not match the template.')
  if (parameters.some((each) => !each.text || /[\n\t]| {5}/.test(each.text)))
    throw new GraphError(132012, 'A parameter is empty, or has a newline or a tab.')
  const filled = text.replace(
    BLANK,
    (_, place: string) => parameters[Number(place) - 1]?.text ?? '',
  )
  if (filled.length > MAX_BODY) throw new GraphError(132005, 'The message is too long.')
  return filled
}

/** The account's templates, and every message that it has accepted or received. */
export function openBooks() {
  const templates: Template[] = []
  const messages: Message[] = []

  function addTemplate(definition: z.infer<typeof templateDefinition>) {
    if (templates.some(({ name }) => name === definition.name))
      throw new GraphError(100, 'A template of this name and language already exists.')
    checkParts(definition.components)
    const template = { ...definition, id: String(9000 + templates.length), status: 'APPROVED' }
    templates.push(template)
    return template
  }

  function accept({ to, template: used, biz_opaque_callback_data }: z.infer<typeof outgoing>) {
    const template = templates.find(
      ({ name, language, status }) =>
        name === used.name && language === used.language.code && status === 'APPROVED',
    )
    if (!template) throw new GraphError(132001, 'Template name does not exist in the translation')
    const part = (type: string) => template.components.find((each) => each.type === type)
    const given = (type: string, index?: string) =>
      used.components.find((each) => each.type === type && each.index === index)?.parameters
    const message: Message = {
      ...{ id: newWamid(), phone: to.replace('+', ''), fromPatient: false, at: new Date() },
      ...{ template: used.name, callbackData: biz_opaque_callback_data, status: 'accepted' },
      text: fill(part('BODY')?.text ?? '', given('body')),
      buttons: (part('BUTTONS')?.buttons ?? []).map(({ text, url }, index) => {
        const parameters = given('button', String(index))
        return url
          ? { text, url: fill(url, parameters) }
          : { text, payload: parameters?.[0]?.payload ?? text }
      }),
    }
    messages.push(message)
    return message
  }

  return { templates, messages, addTemplate, accept }
}
