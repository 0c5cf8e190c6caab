import { expect, test } from 'vitest'
import { ABANDONMENT_REASONS } from '@/domain/booking/booking-form'
import { MINUTE } from '@/domain/clinic-time'
import { openClinic, SLOT } from '../../support/clinic'

const clinic = await openClinic()
const { patient, all } = clinic

test('a form has one record, with its latest reason and the visitor’s address', async () => {
  const a = patient({ phone: '098765 43210' }, '198.51.100.1, 203.0.113.9')
  for (const abandonmentReason of ABANDONMENT_REASONS) {
    await Promise.all([a.close(abandonmentReason), a.close(abandonmentReason)])
    expect(await all('abandoned-payments')).toMatchObject([
      {
        ...SLOT,
        abandonmentReason,
        phone: '+919876543210',
        ipAddress: '203.0.113.9',
        paymentStatus: 'abandoned',
        consultationFeeAmount: 29900,
        retargeted: false,
        recovered: false,
        followUp: false,
      },
    ])
  }
})

test('it is marked recovered when the form pays, and a paid form makes none', async () => {
  const [a, b] = [patient({ followUp: true }), patient({ time: '15:00' })]
  await a.close()
  await Promise.all([a.book(), b.book()])
  await Promise.all([a.close('timeout'), b.close()])
  expect(await all('abandoned-payments')).toMatchObject([
    { recovered: true, followUp: true, abandonmentReason: 'modal_closed' },
  ])
  expect(await all('seats')).toHaveLength(2)
})

test('it is marked recovered when the same person pays with a new form, but not when a relative does', async () => {
  await patient().close()
  await patient({ fullName: 'A Relative', time: '15:00' }).book()
  expect(await all('abandoned-payments')).toMatchObject([{ recovered: false }])
  await patient().book()
  expect(await all('abandoned-payments')).toMatchObject([{ recovered: true }])
})

test('a closed tab becomes a timeout when its hold lapses, but a known reason stays', async () => {
  const [silent, closed] = [patient(), patient({ time: '15:00' })]
  await Promise.all([silent.press(), closed.press()])
  await closed.close()
  await clinic.sweep()
  expect(await all('abandoned-payments')).toHaveLength(1)

  clinic.wait(15 * MINUTE)
  await clinic.sweep()
  expect(await all('abandoned-payments', SLOT)).toMatchObject([{ abandonmentReason: 'timeout' }])
  expect(await all('abandoned-payments', { time: '15:00' })).toMatchObject([
    { abandonmentReason: 'modal_closed' },
  ])
  expect(await all('seats')).toEqual([])
})

test('Razorpay’s webhook records a failure, and an unsigned callback does not', async () => {
  const a = patient()
  const { orderId } = await a.press()
  a.pay('failed')
  await clinic.callback({
    'error[code]': 'BAD_REQUEST_ERROR',
    'error[metadata]': JSON.stringify({ order_id: orderId }),
  })
  expect(await all('abandoned-payments')).toEqual([])
  await clinic.deliverWebhooks()
  expect(await all('abandoned-payments')).toMatchObject([{ abandonmentReason: 'payment_failed' }])
  await a.close()
  expect(await all('abandoned-payments')).toMatchObject([
    { abandonmentReason: 'modal_closed', paymentFailed: true },
  ])
})
