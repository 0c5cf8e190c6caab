import { expect, test } from 'vitest'
import { DAY } from '@/domain/clinic-time'
import { restClient } from '../../support/clients'
import { openClinic } from '../../support/clinic'

const clinic = await openClinic()
const { patient, staff, all } = clinic

test('a resent contact message is stored and announced once; a changed or later one is new', async () => {
  const message = { name: 'A Visitor', email: 'a@example.com', subject: 'Hours', message: 'Open?' }
  const send = (changes = {}) => patient().api.contact.send.mutate({ ...message, ...changes })
  await Promise.all([send(), send(), send()])
  await send({ email: ' A@example.com' })
  expect([(await all('contact-submissions')).length, (await all('outbox')).length]).toEqual([1, 1])

  await send({ message: 'Open on Sunday?' })
  clinic.wait(DAY)
  await send()
  expect(await all('contact-submissions')).toHaveLength(3)
})

test('a new member of staff is mailed when approved, and not at later changes', async () => {
  const account = { name: 'Newcomer', email: 'new@example.com', password: 'a long enough password' }
  await restClient(clinic.url).post('users/register', account)
  const [{ _id }] = await all('users', { email: account.email })
  for (const change of [{ name: 'New Writer' }, { role: 'writer' }, { role: 'admin' }])
    await staff.patch(`users/${_id}`, change)
  await clinic.sendMail()
  expect(clinic.mail.to(account.email)).toMatchObject([
    { subject: 'Your account is approved', text: expect.stringContaining(`${clinic.url}/admin`) },
  ])
})
