import { MongoDBAdapter } from '@auth/mongodb-adapter'
import type { NextAuthOptions } from 'next-auth'
import type { VerificationToken } from 'next-auth/adapters'
import type { EmailConfig } from 'next-auth/providers/email'
import { emailField } from '@/domain/fields'
import { SIGN_IN_MINUTES } from '@/emails/patient-letters'
import type { Deps } from '@/server/deps'
import { visitorOf } from '@/server/http/visitor'
import { trySpend } from '@/server/limits'
import { queueMail } from '@/server/messages/queue-mail'

/** The adapter's default, `users`, is the staff. */
export const PATIENT_COLLECTIONS = {
  Users: 'patient-users',
  Accounts: 'patient-accounts',
  Sessions: 'patient-sessions',
  VerificationTokens: 'patient-sign-ins',
}

export async function createAccountIndexes({ db: { mongo } }: Deps) {
  const { Users, Sessions, VerificationTokens } = PATIENT_COLLECTIONS
  const expiry = { key: { expires: 1 }, expireAfterSeconds: 0 }
  await mongo.collection(Users).createIndex({ email: 1 })
  await mongo.collection(Sessions).createIndexes([{ key: { sessionToken: 1 } }, expiry])
  await mongo.collection(VerificationTokens).createIndexes([{ key: { token: 1 } }, expiry])
}

function emailProvider(deps: Deps): EmailConfig {
  return {
    id: 'email',
    type: 'email',
    name: 'Email',
    server: '',
    from: '',
    options: {},
    maxAge: SIGN_IN_MINUTES * 60,
    normalizeIdentifier: (typed) => emailField.parse(typed),
    // The answer is the same whether or not a mail goes, so the form does not tell who is a patient.
    async sendVerificationRequest({ identifier: email, token }) {
      if (await deps.db.appointments.findOne({ email }))
        await queueMail(deps, undefined, email, { kind: 'sign-in', token })
    },
  }
}

export function patientAuthOptions(deps: Deps, headers: Headers): NextAuthOptions {
  const { db, settings, payload } = deps
  return {
    secret: settings.NEXTAUTH_SECRET,
    providers: [emailProvider(deps)],
    adapter: {
      ...MongoDBAdapter(db.client, {
        databaseName: db.mongo.databaseName,
        collections: PATIENT_COLLECTIONS,
      }),
      // By the token alone, so that the patient's address is in no URL.
      useVerificationToken: ({ token }: { token: string }) =>
        db.mongo
          .collection<VerificationToken>(PATIENT_COLLECTIONS.VerificationTokens)
          .findOneAndDelete({ token }),
    },
    pages: {
      signIn: '/account',
      signOut: '/account',
      error: '/account',
      verifyRequest: '/account',
    },
    callbacks: {
      // Every address is counted, patient or not, so naming the limit tells nothing about who is one.
      async signIn({ email, user }) {
        if (!email?.verificationRequest) return true
        const refuse = (limit: string) => `${settings.SITE_URL}/account?error=${limit}`
        if (
          !(await trySpend(db, 'accountMail', visitorOf(headers, settings.TRUSTED_PROXY_HOPS).key))
        )
          return refuse('Limit')
        return (await trySpend(db, 'mailToOneAddress', user.email ?? '')) || refuse('AddressLimit')
      },
      redirect: () => `${settings.SITE_URL}/account`,
    },
    // Its own logger prints the address.
    logger: { error: (code) => payload.logger.warn(`Patient sign-in: ${code}`) },
  }
}
