import { parse, serialize } from 'cookie'
import type { Settings } from '@/server/settings'

const DAY_SECONDS = 24 * 60 * 60

const BOOKINGS_REMEMBERED = 10

/** The token of the checkout whose outcome the patient has yet to see, and those of the last bookings. */
const COOKIES = {
  checkout: { name: 'tadbeer-checkout', maxAge: 5 * DAY_SECONDS },
  booking: { name: 'tadbeer-booking', maxAge: 30 * DAY_SECONDS },
}
export const COOKIE_KINDS = ['checkout', 'booking'] as const
export type CookieKind = (typeof COOKIE_KINDS)[number]

export interface RememberedTokens {
  checkout?: string
  /** Newest first. */
  bookings: string[]
}

export function rememberedTokens(headers: Headers): RememberedTokens {
  const cookies = parse(headers.get('cookie') ?? '')
  return {
    checkout: cookies[COOKIES.checkout.name],
    bookings: cookies[COOKIES.booking.name]?.split('.', BOOKINGS_REMEMBERED) ?? [],
  }
}

/** The booking cookie's value with one more booking in it. */
export const withBooking = ({ bookings }: RememberedTokens, token: string) =>
  [...new Set([token, ...bookings])].slice(0, BOOKINGS_REMEMBERED).join('.')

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
