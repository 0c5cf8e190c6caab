import { expect, test } from 'vitest'
import { restClient, signIn } from '../support/clients'
import { openClinic } from '../support/clinic'

const clinic = await openClinic()
const { url, staff, deps } = clinic

const clients = { anonymous: restClient(url), 'super-admin': staff }
const ids = {}
for (const role of ['pending', 'writer', 'admin']) {
  const credentials = { email: `${role}@example.com`, password: 'a-long-password' }
  ids[role] = (
    await staff.post('users', { ...credentials, name: role, role: 'writer' })
  ).body.doc.id
  clients[role] = await signIn(url, credentials)
  // Behind the hooks' back: a pending account cannot sign in, and the rules must hold even if one has.
  await deps.db.mongo
    .collection('users')
    .updateOne({ email: credentials.email }, { $set: { role } })
}

const NOBODY = []
const OWNER = ['super-admin']
const DESK = ['admin', ...OWNER]
const APPROVED = ['writer', ...DESK]
const SIGNED_IN = ['pending', ...APPROVED]
const ANYONE = ['anonymous', ...SIGNED_IN]

// Who may read, create, update and delete.
const COLLECTIONS = {
  appointments: [DESK, DESK, DESK, DESK],
  'abandoned-payments': [DESK, NOBODY, DESK, DESK],
  'contact-submissions': [DESK, NOBODY, DESK, DESK],
  checkouts: [DESK, NOBODY, NOBODY, NOBODY],
  outbox: [DESK, NOBODY, NOBODY, DESK],
  'audit-log': [OWNER, NOBODY, NOBODY, NOBODY],
  seats: [DESK, NOBODY, NOBODY, NOBODY],
  'special-days': [DESK, DESK, DESK, DESK],
  posts: [ANYONE, APPROVED, APPROVED, APPROVED],
  media: [ANYONE, APPROVED, APPROVED, APPROVED],
  users: [SIGNED_IN, OWNER, OWNER, OWNER],
}
const GLOBALS = { clinic: DESK, schedule: DESK }
const ENDPOINTS = {
  'get appointments/export': DESK,
  'get appointments/free-times': DESK,
  'post appointments/resend': DESK,
  'post appointments/export-person': DESK,
  'post appointments/anonymise-person': DESK,
  'get contact-submissions/export': DESK,
  'get abandoned-payments/export': DESK,
  'post checkouts/decide': DESK,
  'post users/register': ANYONE,
  'post users/first-register': NOBODY,
  'get posts/versions': APPROVED,
  'get payload-locked-documents': SIGNED_IN,
}
const NO_SUCH_ID = '0'.repeat(24)

async function admitted(call) {
  const roles = []
  for (const role of ANYONE) {
    const { status } = await call(clients[role])
    expect(status).toBeLessThan(500)
    if (status !== 401 && status !== 403) roles.push(role)
  }
  return roles
}

test('every collection and global has a row here', () => {
  const { collections, globals } = deps.payload.config
  const slugs = [...collections, ...globals]
    .map(({ slug }) => slug)
    .filter((slug) => !slug.startsWith('payload-'))
  expect(slugs.sort()).toEqual(Object.keys({ ...COLLECTIONS, ...GLOBALS }).sort())
})

test.each(Object.entries(COLLECTIONS))('%s admits whom it should', async (slug, expected) => {
  expect([
    await admitted((client) => client.get(slug)),
    await admitted((client) => client.post(slug, {})),
    await admitted((client) => client.patch(`${slug}/${NO_SUCH_ID}`, {})),
    await admitted((client) => client.delete(`${slug}/${NO_SUCH_ID}`)),
  ]).toEqual(expected)
})

test.each(Object.entries(GLOBALS))(
  'the %s settings admit whom they should',
  async (slug, roles) => {
    expect(await admitted((client) => client.get(`globals/${slug}`))).toEqual(roles)
    expect(await admitted((client) => client.post(`globals/${slug}`, {}))).toEqual(roles)
  },
)

test('every endpoint of ours has a row here', () => {
  const ours = Object.keys(COLLECTIONS)
    .filter((slug) => slug !== 'media')
    .flatMap((slug) => {
      const { endpoints } = deps.payload.collections[slug].config
      const payloads = deps.payload.collections.seats.config.endpoints.map(({ path }) => path)
      const own =
        slug === 'users'
          ? endpoints.slice(
              0,
              endpoints.findIndex(({ path }) => path === '/forgot-password'),
            )
          : endpoints
      return own
        .filter(({ path }) => !payloads.includes(path))
        .map(({ method, path }) => `${method} ${slug}${path}`)
    })
  expect(Object.keys(ENDPOINTS)).toEqual(expect.arrayContaining(ours))
})

test.each(Object.entries(ENDPOINTS))('%s admits whom it should', async (endpoint, roles) => {
  const [method, path] = endpoint.split(' ')
  expect(
    await admitted((client) => client[method](path, method === 'post' ? {} : undefined)),
  ).toEqual(roles)
})

test('staff see only their own account, and cannot raise its role', async () => {
  expect((await clients.admin.get('users')).body.docs).toMatchObject([
    { email: 'admin@example.com' },
  ])
  expect(
    (await clients.pending.patch(`users/${ids.pending}`, { role: 'super-admin' })).body.doc.role,
  ).toBe('pending')
})

test('first-register is closed, even with no account in the database', async () => {
  const users = deps.db.mongo.collection('users')
  const kept = await users.find().toArray()
  await users.deleteMany({})
  const { status } = await clients.anonymous.post('users/first-register', {
    email: 'first@example.com',
    password: 'a-long-password',
    name: 'First',
    role: 'super-admin',
  })
  const count = await users.countDocuments()
  await users.insertMany(kept)
  expect([status, count]).toEqual([403, 0])
})
