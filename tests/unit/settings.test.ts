import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { isSigned, isSignedPayment } from '@/server/gateways/signatures'
import { securityHeaders } from '@/server/http/security-headers'
import { visitorOf } from '@/server/http/visitor'
import { readSettings } from '@/server/settings'

const strong = '0123456789abcdef0123456789abcdef'
const live = {
  SITE_URL: 'https://clinic.example/',
  DATABASE_URL: 'mongodb://db.example/tadbeer?replicaSet=rs0',
  PAYLOAD_SECRET: strong,
  NEXTAUTH_SECRET: strong,
  RAZORPAY_KEY_ID: 'rzp_live_example',
  RAZORPAY_KEY_SECRET: strong,
  RAZORPAY_WEBHOOK_SECRET: strong,
  SMTP_URL: 'smtps://mail.example',
}

test('a full set of public settings gets the defaults', () => {
  expect(readSettings({ ...live, HOLD_SECONDS: '' })).toMatchObject({
    SITE_URL: 'https://clinic.example',
    trial: false,
    HOLD_SECONDS: 900,
    SWEEP_SECONDS: 30,
    TRUSTED_PROXY_HOPS: 1,
  })
})

test.each(Object.keys(live))('a missing %s is named', (name) => {
  expect(() => readSettings({ ...live, [name]: ' ' })).toThrow(`${name} is missing`)
})

test.each([
  [{ PAYLOAD_SECRET: 'short' }, 'PAYLOAD_SECRET is too weak'],
  [{ NEXTAUTH_SECRET: 'a'.repeat(40) }, 'NEXTAUTH_SECRET is too weak'],
  [{ ADMIN_PASSWORD: 'admin123' }, 'ADMIN_PASSWORD is too weak'],
  [{ SITE_URL: 'http://clinic.example' }, 'SITE_URL must start with https://'],
  [{ SITE_URL: 'clinic.example' }, 'SITE_URL must be an address'],
  [{ SITE_URL: 'http://localhost:3000' }, 'RAZORPAY_KEY_ID is a live key'],
  [{ WHATSAPP_TOKEN: 'token' }, 'WHATSAPP_APP_SECRET is missing'],
  [{ WHATSAPP_TOKEN: '‘token’' }, 'WHATSAPP_TOKEN must be as Meta shows it'],
  [{ WHATSAPP_PHONE_ID: '+91 98450 12345' }, 'WHATSAPP_PHONE_ID must be as Meta shows it'],
  [{ HOLD_SECONDS: '15m' }, 'HOLD_SECONDS must be a whole number'],
])('%j is refused', (change, message) => {
  expect(() => readSettings({ ...live, ...change })).toThrow(message)
})

test.each([
  ['198.51.100.1, 203.0.113.9', 1, '203.0.113.9'],
  ['198.51.100.1, 203.0.113.9', 2, '198.51.100.1'],
  ['203.0.113.9:4711', 2, '203.0.113.9'],
  ['::ffff:203.0.113.9', 1, '203.0.113.9'],
  ['[2001:DB8:0:1:aa::1]:443', 1, '2001:db8:0:1::/64'],
  ['nonsense', 1, 'unknown'],
])('X-Forwarded-For %s with %i trusted hop(s) counts as %s', (header, hops, key) => {
  expect(visitorOf(new Headers({ 'X-Forwarded-For': header }), hops).key).toBe(key)
})

test('the signatures agree with the vectors that Razorpay publishes in its SDK', () => {
  const signed = {
    orderId: 'order_IEIaMR65cu6nz3',
    paymentId: 'pay_IH4NVgf4Dreq1l',
    signature: '0d4e745a1838664ad6c9c9902212a32d627d68e917290b0ad5f08ff4561bc50f',
  }
  expect(isSignedPayment(signed, 'EnLs21M47BllR3X8PSFtjtbd')).toBe(true)
  expect(
    isSigned(
      '{"a":1,"b":2,"c":{"d":3}}',
      '2fe04e22977002e6c7cb553adab8b460cb9e2a4970d5953cb27a8472752e3bbc',
      '123456',
    ),
  ).toBe(true)
})

test('a bucket that is half set up stops the start', () => {
  expect(() => readSettings({ ...live, S3_ACCESS_KEY_ID: 'key' })).toThrow(
    /S3_BUCKET is missing[^]*S3_SECRET_ACCESS_KEY is missing[^]*S3_REGION is missing/,
  )
})

test('.env.example has every setting that the server reads', () => {
  const sources = ['src/server/settings.ts', 'src/server/gateways/bucket.ts', 'scripts/start.ts']
  const code = sources.map((file) => readFileSync(file, 'utf8')).join()
  const read = [...code.matchAll(/(?:^ {2}|(?:env|configured)\.)([A-Z][A-Z\d_]+)/gm)].map(
    ([, name]) => name,
  )
  expect(read).toContain('SMTP_URL')
  expect(readFileSync('.env.example', 'utf8').match(/^\w+(?==)/gm)).toEqual(
    expect.arrayContaining(read),
  )
})

test('only a site on HTTPS tells browsers to insist on it', () => {
  expect(securityHeaders('site', live)).toHaveProperty('Strict-Transport-Security')
  expect(securityHeaders('site', { SITE_URL: 'http://localhost:3000' })).not.toHaveProperty(
    'Strict-Transport-Security',
  )
})
