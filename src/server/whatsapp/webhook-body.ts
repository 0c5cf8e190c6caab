import * as z from 'zod/mini'

const text = z.optional(z.string())
const captioned = z.optional(z.object({ caption: text }))

/** Meta adds kinds of event, so one that we cannot read is skipped and the rest of its batch is kept. */
const readable = <Item>(item: z.ZodMiniType<Item>) =>
  z.pipe(
    z._default(z.array(z.unknown()), []),
    z.transform((items) => items.flatMap((each) => item.safeParse(each).data ?? [])),
  )

const statusUpdate = z.object({
  id: z.string(),
  status: z.enum(['sent', 'delivered', 'read', 'failed']),
  biz_opaque_callback_data: text,
  errors: z.optional(z.array(z.object({ code: z.number() }))),
})
export type StatusUpdate = z.infer<typeof statusUpdate>

const incoming = z.object({
  id: z.string(),
  /** Missing for someone who hides their number behind a username. */
  from: text,
  timestamp: z.coerce.number(),
  type: z.string(),
  context: z.optional(z.object({ id: text })),
  text: z.optional(z.object({ body: z.string() })),
  button: z.optional(z.object({ payload: text, text })),
  ...{ image: captioned, video: captioned, document: captioned },
})
export type Incoming = z.infer<typeof incoming>

const change = z.object({
  field: z.literal('messages'),
  value: z.object({
    metadata: z.optional(z.object({ phone_number_id: text })),
    statuses: readable(statusUpdate),
    messages: readable(incoming),
    contacts: readable(z.object({ wa_id: text, profile: z.object({ name: z.string() }) })),
  }),
})

export const webhookBody = z.object({ entry: readable(z.object({ changes: readable(change) })) })
