// For an owner who is locked out and gets no mail: `npm run recover-owner -- owner@clinic.example`.
import { randomBytes } from 'node:crypto'
import { existsSync } from 'node:fs'
import { getPayload } from 'payload'
import { emailField } from '@/domain/fields'
import { suppliedSettingsFile } from './local/kept-settings'

const email = emailField.safeParse(process.argv[2]).data
if (!email) {
  console.error('Usage: npm run recover-owner -- <e-mail address>')
  process.exit(1)
}

if (existsSync('.env')) process.loadEnvFile()
// A trial's database is there only while `npm start` runs, and so is this file.
const supplied = suppliedSettingsFile(process.env.DATA_DIR || '.data')
if (existsSync(supplied)) process.loadEnvFile(supplied)

const payload = await getPayload({ config: (await import('@payload-config')).default })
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

console.log(`${email} is a super admin, signed out everywhere. New password: ${data.password}`)
process.exit(0)
