import * as z from 'zod/mini'
import { explainCode, PROBLEMS, type Failure } from '@/content/whatsapp/problems'
import { SECOND } from '@/domain/clinic-time'
import type { Settings } from '@/server/settings'

export const TIMEOUT = 15 * SECOND

export type Access = Pick<Settings, 'WHATSAPP_API_URL' | 'WHATSAPP_TOKEN'>

/** A call to Meta's Graph API: a POST if there is a body. */
export async function callGraph(access: Access, path: string, body?: object) {
  const response = await fetch(`${access.WHATSAPP_API_URL.replace(/\/$/, '')}/${path}`, {
    method: body ? 'POST' : 'GET',
    headers: {
      Authorization: `Bearer ${access.WHATSAPP_TOKEN?.trim() ?? ''}`,
      'Content-Type': 'application/json',
    },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT),
  })
  const answer: unknown = await response.json().catch(() => null)
  return { status: response.status, answer }
}

export const graphError = z.object({
  error: z.object({
    code: z.number(),
    error_subcode: z.optional(z.number()),
    message: z.optional(z.string()),
    error_user_msg: z.optional(z.string()),
  }),
})

const accepted = z.object({ messages: z.tuple([z.object({ id: z.string() })]) })

/** The connection was never made, so nothing can have been sent. */
const neverConnected = z.object({
  cause: z.object({
    code: z
      .string()
      .check(
        z.regex(/^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(NET|HOST)UNREACH)$|CONNECT_TIMEOUT|CERT/),
      ),
  }),
})

const TROUBLE: Failure = { action: 'retry', problem: PROBLEMS.trouble }
/** Error 100 with this subcode is an unknown `WHATSAPP_PHONE_ID`, and no fault of the message. */
const NO_SUCH_OBJECT = 33

/** 'unknown' may or may not have gone. Meta has no idempotency key, so it must not be sent again. */
export async function sendTemplate(
  settings: Settings,
  message: { to: string; template: { name: string }; biz_opaque_callback_data: string },
): Promise<{ wamid: string } | Failure | 'unknown'> {
  try {
    const path = `${settings.WHATSAPP_PHONE_ID ?? ''}/messages`
    const body = { messaging_product: 'whatsapp', type: 'template', ...message }
    const { status, answer } = await callGraph(settings, path, body)
    const wamid = accepted.safeParse(answer).data?.messages[0].id
    if (wamid) return { wamid }
    const error = graphError.safeParse(answer).data?.error
    if (!error) return status < 300 || status === 504 ? 'unknown' : TROUBLE
    const code = error.error_subcode === NO_SUCH_OBJECT ? NO_SUCH_OBJECT : error.code
    return explainCode(code, message.template.name)
  } catch (error) {
    return neverConnected.safeParse(error).success ? TROUBLE : 'unknown'
  }
}
