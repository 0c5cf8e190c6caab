import { createHmac, timingSafeEqual } from 'node:crypto'
import type { SignedPayment } from './razorpay-entities'

// The SDK's own helpers compare in variable time, and accept an empty secret.
export function isSigned(message: string | Buffer, signature: string, secret: string) {
  const expected = Buffer.from(createHmac('sha256', secret).update(message).digest('hex'))
  const given = Buffer.from(signature)
  return secret !== '' && given.length === expected.length && timingSafeEqual(given, expected)
}

export const isSignedPayment = (
  { orderId, paymentId, signature }: SignedPayment,
  keySecret: string,
) => isSigned(`${orderId}|${paymentId}`, signature, keySecret)
