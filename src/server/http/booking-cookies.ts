import { parse, serialize } from 'cookie'
import type { Settings } from '@/server/settings'

const DAY_SECONDS = 24 * 60 * 60

/** Each holds a token: of the checkout whose outcome the patient has yet to see, and of the last booking. */
const COOKIES = {
  checkout: { name: 'tadbeer-checkout', maxAge: 5 * DAY_SECONDS },
  booking: { name: 'tadbeer-booking', maxAge: 30 * DAY_SECONDS },
}
export type CookieKind = keyof typeof COOKIES
export type RememberedTokens = Partial<Record<CookieKind, string>>

export function rememberedTokens(headers: Headers): RememberedTokens {
  const cookies = parse(headers.get('cookie') ?? '')
  return { checkout: cookies[COOKIES.checkout.name], booking: cookies[COOKIES.booking.name] }
}

/** A Set-Cookie value; a null token forgets. Lax, so that it comes along on the way back from Razorpay. */
export function bookingCookie(settings: Settings, kind: CookieKind, token: string | null) {
  return serialize(COOKIES[kind].name, token ?? '', {
    maxAge: token ? COOKIES[kind].maxAge : 0,
    path: '/',
    httpOnly: true,
    sameSite: 'lax',
    secure: settings.SITE_URL.startsWith('https:'),
  })
}
