// For an owner who is locked out and gets no mail: `npm run recover-owner -- owner@clinic.example`.
// It runs with --conditions=production, for the reason given in samples/add-missing-samples.ts.
import { randomBytes } from 'node:crypto'
import { getPayload } from 'payload'
import { emailField } from '@/domain/fields'
import { openDatabase } from '@/server/db/database'
import { forgetFailedSignIns } from '@/server/limits'
import { runCommand } from './local/lifetime'
import { siteSettings } from './local/site-settings'

await runCommand(async (onStop) => {
  const email = emailField.safeParse(process.argv[2]).data
  if (!email) throw new Error('Usage: npm run recover-owner -- <e-mail address>')

  Object.assign(process.env, (await siteSettings(onStop)).env)
  const payload = await getPayload({ config: (await import('@payload-config')).default })
  onStop(() => payload.destroy())
  const data = {
    email,
    password: randomBytes(12).toString('base64url'),
    role: 'super-admin' as const,
  }
  const [user] = (await payload.find({ collection: 'users', where: { email: { equals: email } } }))
    .docs
  if (user)
    await payload.update({ collection: 'users', id: user.id, data: { ...data, sessions: [] } })
  else await payload.create({ collection: 'users', data: { ...data, name: 'Owner' } })
  await forgetFailedSignIns(openDatabase(payload), email)

  console.log(`${email} is a super admin, signed out everywhere. New password: ${data.password}`)
})
