import { createTransport } from 'nodemailer'
import * as z from 'zod/mini'
import { isLoopback, type Settings } from '@/server/settings'

const TIMEOUTS = { connectionTimeout: '10000', greetingTimeout: '10000', socketTimeout: '20000' }

/**
 * Without `requireTLS`, a server that offers no STARTTLS is sent the password in plain text. It would
 * override the owner's own `ignoreTLS`, and a relay on this machine has no network in between.
 */
const mustProtectPassword = ({ password, searchParams, href }: URL) =>
  !!password && searchParams.get('ignoreTLS') !== 'true' && !isLoopback(href)

export function smtpMailer({ SMTP_URL, SITE_URL }: Pick<Settings, 'SMTP_URL' | 'SITE_URL'>) {
  // Given a URL, nodemailer takes its other options from the URL's query alone.
  const url = new URL(SMTP_URL)
  url.search = new URLSearchParams({
    ...TIMEOUTS,
    // The name in EHLO. A container's default is [127.0.0.1], which servers refuse or count as spam.
    ...(!isLoopback(SITE_URL) && { name: new URL(SITE_URL).hostname }),
    ...(mustProtectPassword(url) && { requireTLS: 'true' }),
    ...Object.fromEntries(url.searchParams),
  }).toString()
  return createTransport(url.href)
}

export type Mailer = ReturnType<typeof smtpMailer>

const smtpError = z.object({
  code: z.optional(z.string()),
  command: z.optional(z.string()),
  response: z.optional(z.string()),
  responseCode: z.optional(z.number()),
})

/** RFC 3463's codes for a recipient that is unknown, malformed, moved or disabled. */
const BAD_RECIPIENT = /^5\.(1\.([0-46]|10)|2\.1)$/
// Postfix says "User unknown in relay recipient table" of a recipient.
const ABOUT_US =
  /sender|relay(?! recipient)|rcpthosts|auth|tls|block|blacklist|spam|policy|limit|denied/i

/** Many servers delay their verdict on the sender, the sign-in or a quota until RCPT TO. */
function blamesRecipient(response: string) {
  const [, code = '', enhanced] = /^(\d{3})[ -](\d\.\d+\.\d+)?/.exec(response) ?? []
  if (ABOUT_US.test(response.replaceAll(/\S+@\S+/g, ''))) return false
  return enhanced ? BAD_RECIPIENT.test(enhanced) : ['501', '550', '551', '553'].includes(code)
}

const REASONS = {
  recipient: 'The address was refused',
  content: 'The mail server rejected this message',
  sender: 'The mail server refused the clinic’s mail',
  encryption: 'The mail server gave no encrypted connection',
  outage: 'The mail server did not take it',
}

function causeOf({ code, command, response = '', responseCode = 0 }: z.infer<typeof smtpError>) {
  if (code === 'ETLS') return 'encryption'
  if (responseCode < 500) return 'outage'
  if (command === 'DATA') return 'content'
  return command === 'RCPT TO' && blamesRecipient(response) ? 'recipient' : 'sender'
}

/** Only a refused recipient is final. Anything else the clinic can put right, so the mail waits. */
export function explainMailFailure(error: unknown) {
  const failure = smtpError.safeParse(error).data ?? {}
  const cause = causeOf(failure)
  return {
    final: cause === 'recipient',
    contentRejected: cause === 'content',
    problem: `${REASONS[cause]} (${failure.responseCode ?? failure.code ?? 'no answer'})`,
  }
}
