import { withoutBlanks, type Environment } from '@/server/settings'

const RAZORPAY = ['https://*.razorpay.com']
/** Checkout hands over to a UPI app by sending its frame to that app's own scheme. */
const UPI_APPS = [
  'upi:',
  'intent:',
  'tez:',
  'gpay:',
  'phonepe:',
  'paytmmp:',
  'credpay:',
  'bhim:',
  'popclubapp:',
  'mobikwik:',
]
const VIDEOS = ['https://www.youtube-nocookie.com', 'https://player.vimeo.com']
const MAP = ['https://www.google.com', 'https://maps.google.com']
const GOOGLE_ADS = [
  'https://www.googletagmanager.com',
  'https://www.googleadservices.com',
  'https://pagead2.googlesyndication.com',
  'https://*.doubleclick.net',
  'https://google.com',
  'https://www.google.com',
  'https://www.google.co.in',
]

function contentSecurityPolicy(area: 'site' | 'admin', env: Environment) {
  const standIn = [env.RAZORPAY_CHECKOUT_URL, env.RAZORPAY_API_URL].flatMap((url) =>
    url ? new URL(url).origin : [],
  )
  const onSite = (...sources: string[][]) => (area === 'site' ? [...new Set(sources.flat())] : [])
  const payAndCount = onSite(RAZORPAY, standIn, GOOGLE_ADS)
  const hotReload = env.NODE_ENV === 'development' ? ["'unsafe-eval'"] : []

  return Object.entries({
    'default-src': ["'self'"],
    // A nonce would have every page rendered afresh, and Next's own scripts are inline.
    'script-src': ["'self'", "'unsafe-inline'", ...hotReload, ...payAndCount],
    'style-src': ["'self'", "'unsafe-inline'"],
    // A post may show a picture from any address.
    'img-src': ['*', 'data:', 'blob:'],
    'connect-src': ["'self'", 'data:', 'blob:', ...payAndCount],
    'frame-src': ["'self'", ...onSite(payAndCount, UPI_APPS, VIDEOS, MAP)],
    // It also binds the redirects after a form, and Razorpay's lead to any bank.
    'form-action': ["'self'", ...onSite(['https:'], standIn)],
    'frame-ancestors': ["'self'"],
    'base-uri': ["'self'"],
    'object-src': ["'none'"],
  })
    .map(([directive, sources]) => `${directive} ${sources.join(' ')}`)
    .join('; ')
}

/** The headers of a page that depend on run-time settings. next.config.ts has the fixed ones. */
export function securityHeaders(area: 'site' | 'admin', source: Environment) {
  const env = withoutBlanks(source)
  return {
    'Content-Security-Policy': contentSecurityPolicy(area, env),
    ...(env.SITE_URL?.startsWith('https:') && { 'Strict-Transport-Security': 'max-age=31536000' }),
  }
}
