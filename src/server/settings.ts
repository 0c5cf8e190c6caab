import * as z from 'zod/mini'

export const RAZORPAY_API = 'https://api.razorpay.com'
export const WHATSAPP_API = 'https://graph.facebook.com/v25.0'
const RAZORPAY_CHECKOUT = 'https://checkout.razorpay.com/v1/checkout.js'

const text = z.string('is missing')
/** These go into a header, a path or a signature, where a stray character fails every message. */
const pasted = text.check(z.trim(), z.regex(/^[!-~]+$/, 'must be as Meta shows it, with no spaces'))
const address = (protocol: RegExp, example: string) =>
  z.url({ protocol, error: `must be an address such as ${example}` })
const whole = (least: number, fallback: number) => {
  const error = `must be a whole number, ${least} or more`
  return z._default(
    z.coerce.number(error).check(z.gte(least, error), z.multipleOf(1, error)),
    fallback,
  )
}

const schema = z.object({
  SITE_URL: z.pipe(
    address(/^https?$/, 'https://clinic.example'),
    z.transform((url) => new URL(url).origin),
  ),
  DATABASE_URL: text,
  PAYLOAD_SECRET: text,
  NEXTAUTH_SECRET: text,
  ADMIN_EMAIL: z.optional(z.email('must be an e-mail address')),
  ADMIN_PASSWORD: z.optional(text),
  RAZORPAY_KEY_ID: text,
  RAZORPAY_KEY_SECRET: text,
  RAZORPAY_WEBHOOK_SECRET: text,
  RAZORPAY_API_URL: z._default(address(/^https?$/, RAZORPAY_API), RAZORPAY_API),
  RAZORPAY_CHECKOUT_URL: z._default(address(/^https?$/, RAZORPAY_CHECKOUT), RAZORPAY_CHECKOUT),
  SMTP_URL: address(/^smtps?$/, 'smtps://user:password@mail.example:465'),
  MAIL_FROM: z.optional(z.email('must be an e-mail address')),
  WHATSAPP_TOKEN: z.optional(pasted),
  WHATSAPP_PHONE_ID: z.optional(pasted),
  WHATSAPP_ACCOUNT_ID: z.optional(pasted),
  WHATSAPP_APP_SECRET: z.optional(pasted),
  WHATSAPP_VERIFY_TOKEN: z.optional(text),
  WHATSAPP_API_URL: z._default(address(/^https?$/, WHATSAPP_API), WHATSAPP_API),
  S3_ENDPOINT: z.optional(address(/^https?$/, 'https://storage.example')),
  HOLD_SECONDS: whole(1, 900),
  SWEEP_SECONDS: whole(1, 30),
  LEASE_SECONDS: whole(1, 60),
  TRUSTED_PROXY_HOPS: whole(1, 1),
})

export type Settings = z.infer<typeof schema> & { trial: boolean }
export type Environment = Record<string, string | undefined>

export function isLoopback(url: string) {
  return (
    URL.canParse(url) &&
    /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(url).hostname)
  )
}

const isWeak = (secret: string | undefined, length: number) =>
  secret !== undefined && (secret.length < length || new Set(secret).size < 6)

function publicSiteProblems(env: Environment) {
  const minimum = {
    PAYLOAD_SECRET: 32,
    NEXTAUTH_SECRET: 32,
    RAZORPAY_WEBHOOK_SECRET: 16,
    ADMIN_PASSWORD: 12,
  }
  const weak = Object.entries(minimum)
    .filter(([name, length]) => isWeak(env[name], length))
    .map(
      ([name, length]) =>
        `${name} is too weak for a public site: use ${length} or more random characters`,
    )
  return env.SITE_URL?.startsWith('http://')
    ? ['SITE_URL must start with https:// on a public site', ...weak]
    : weak
}

/** A bucket that is half set up must not pass for none: the uploads would land on one instance's disk. */
function bucketProblems(env: Environment) {
  const needed = ['S3_BUCKET', 'S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY']
  if (![...needed, 'S3_ENDPOINT', 'S3_REGION'].some((name) => env[name])) return []
  return [...needed, ...(env.S3_ENDPOINT ? [] : ['S3_REGION'])]
    .filter((name) => !env[name])
    .map((name) => `${name} is missing, and the other S3_ settings need it`)
}

/** Without its webhook, WhatsApp would go on sending to someone who has replied Stop. */
function whatsAppProblems(env: Environment) {
  const needed = ['TOKEN', 'PHONE_ID', 'APP_SECRET', 'VERIFY_TOKEN'].map((end) => `WHATSAPP_${end}`)
  const missing = needed.filter((name) => !env[name])
  if (missing.length === needed.length) return []
  return missing.map((name) => `${name} is missing, and the other WHATSAPP_ settings need it`)
}

export const usesWhatsApp = (settings: Settings) => !!settings.WHATSAPP_TOKEN

export function liveKeyProblems(env: Environment) {
  return env.RAZORPAY_KEY_ID?.startsWith('rzp_live_')
    ? ['RAZORPAY_KEY_ID is a live key, but SITE_URL is a loopback address: use a test key']
    : []
}

/** A setting left blank in a .env file counts as not set. */
export function withoutBlanks(env: Environment): Environment {
  return Object.fromEntries(Object.entries(env).filter(([, value]) => value?.trim()))
}

export const settingsError = (problems: string[]) =>
  new Error(`Tadbeer cannot start:\n${problems.map((problem) => `  - ${problem}`).join('\n')}`)

/** Names every setting which is missing, malformed or unsafe. */
export function settingsProblems(source: Environment) {
  const env = withoutBlanks(source)
  return [
    ...(schema.safeParse(env).error?.issues ?? []).map(({ path, message }) => {
      const name = String(path[0])
      return `${name} ${env[name] ? message : 'is missing'}`
    }),
    ...bucketProblems(env),
    ...whatsAppProblems(env),
    ...(isLoopback(env.SITE_URL ?? '') ? liveKeyProblems(env) : publicSiteProblems(env)),
  ]
}

export function readSettings(source: Environment): Settings {
  const problems = settingsProblems(source)
  if (problems.length > 0) throw settingsError(problems)
  const settings = schema.parse(withoutBlanks(source))
  return { ...settings, trial: isLoopback(settings.SITE_URL) }
}

/** The origins that the site's own pages can have. A trial answers to both names of this machine. */
export function ownOrigins(siteUrl = '') {
  if (!URL.canParse(siteUrl)) return []
  const { origin, hostname } = new URL(siteUrl)
  const aliases = isLoopback(origin) ? ['localhost', '127.0.0.1'] : []
  return [origin, ...aliases.map((alias) => origin.replace(hostname, alias))]
}
