import { expect, test } from 'vitest'
import { readChecklist } from '@/server/desk/read-checklist'
import { newAddress, refusal } from '../../support/clients'
import { openClinic, SLOT } from '../../support/clinic'

const clinic = await openClinic()
const { patient, gateway, staff, all } = clinic
const setFee = (feePaise) => staff.post('globals/schedule', { feePaise })

test('the fee is 0, or at least the ₹1 that Razorpay takes', async () => {
  const statuses = []
  for (const fee of [-100, 50, 100.5, null, 100, 0]) statuses.push((await setFee(fee)).status)
  expect(statuses).toEqual([400, 400, 400, 400, 200, 200])
})

test('a form pressed many times books once, without Razorpay, and no mail speaks of money', async () => {
  await setFee(0)
  gateway.calls.length = 0
  const a = patient()
  for (const answer of await Promise.all(Array.from({ length: 8 }, () => a.press())))
    expect(answer).toMatchObject({ status: 'confirmed', amount: 0, orderId: '', spent: false })
  expect(await all('appointments')).toMatchObject([
    { ...SLOT, source: 'online', consultationFeePaid: false },
  ])
  expect(await clinic.isOpen()).toBe(false)

  const { token } = a.order
  expect(await a.api.booking.status.query({ token })).toMatchObject({ payment: null })
  await a.api.booking.reschedule.mutate({ token, ...SLOT, time: '15:00' })
  await a.api.booking.cancel.mutate({ token })
  await clinic.sweep()
  await clinic.sendMail()
  expect(clinic.mail.to(a.form.email)).toHaveLength(3)
  for (const { text } of clinic.mail.received) expect(text).not.toMatch(/₹|\bfee\b|refund|paid/i)
  expect(gateway.calls).toEqual([])
  expect(await all('seats')).toEqual([])
})

test('rivals get one seat, and a closed day none', async () => {
  await setFee(0)
  const results = await Promise.allSettled(
    Array.from({ length: 12 }, (_, index) => patient({ fullName: `Patient ${index}` }).press()),
  )
  expect(results.flatMap(({ reason }) => reason?.data.code ?? [])).toEqual(
    Array(11).fill('CONFLICT'),
  )
  expect(await refusal(patient({ date: '2030-01-11' }).press())).toMatchObject({
    code: 'BAD_REQUEST',
  })
  expect(await all('appointments')).toHaveLength(1)
})

test('one address takes five seats, as it may hold five', async () => {
  await setFee(0)
  const address = newAddress()
  for (const hour of [10, 11, 12, 13, 14]) await patient({ time: `${hour}:00` }, address).press()
  expect(await refusal(patient({ time: '15:00' }, address).press())).toMatchObject({
    code: 'TOO_MANY_REQUESTS',
  })
  expect(await all('seats')).toHaveLength(5)
})

test('an order from before the fee was dropped is refunded if it is paid after all', async () => {
  const a = patient()
  const { orderId } = await a.press()
  await setFee(0)
  expect(await a.press()).toMatchObject({ status: 'confirmed', amount: 0 })
  await clinic.sweep()
  gateway.books.attempt(orderId, 'captured')
  clinic.wait(60_000)
  await clinic.sweep()
  await clinic.sweep()
  expect(gateway.books.refunds).toMatchObject([{ amount: 29900 }])
  expect(await all('appointments')).toMatchObject([{ status: 'confirmed' }])
})

test('the checklist asks for Razorpay only while there is a fee', async () => {
  const aboutRazorpay = async () =>
    (await readChecklist(clinic.deps)).faults.filter(({ text }) => text.includes('Razorpay'))
  expect(await aboutRazorpay()).toHaveLength(2)
  await setFee(0)
  expect(await aboutRazorpay()).toEqual([])
})
