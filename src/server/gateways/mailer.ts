import { createTransport } from 'nodemailer'
import * as z from 'zod/mini'
import type { Settings } from '@/server/settings'

const TIMEOUTS = { connectionTimeout: '10000', greetingTimeout: '10000', socketTimeout: '20000' }

export function smtpMailer({ SMTP_URL }: Pick<Settings, 'SMTP_URL'>) {
  // Given a URL, nodemailer takes its other options from the URL's query alone.
  const url = new URL(SMTP_URL)
  url.search = new URLSearchParams({
    ...TIMEOUTS,
    ...Object.fromEntries(url.searchParams),
  }).toString()
  return createTransport(url.href)
}

export type Mailer = ReturnType<typeof smtpMailer>

const smtpError = z.object({
  code: z.optional(z.string()),
  command: z.optional(z.string()),
  responseCode: z.optional(z.number()),
})

/** Only a refused recipient is final. A wrong password or a full queue is ours to mend, and the mail waits. */
export function explainMailFailure(error: unknown) {
  const { code, command, responseCode } = smtpError.safeParse(error).data ?? {}
  const final = command === 'RCPT TO' && (responseCode ?? 0) >= 500
  const reason = final ? 'The address was refused' : 'The mail server did not take it'
  return { final, problem: `${reason} (${responseCode ?? code ?? 'no answer'})` }
}
