import { isDeepStrictEqual } from 'node:util'
import { beforeEach, expect, test } from 'vitest'
import { readClinic } from '@/server/clinic/read-clinic'
import { readAttention } from '@/server/desk/attention/read-attention'
import { JOBS } from '@/server/sweep/sweep'
import { restClient, signIn } from '../../support/clients'
import { openClinic, SLOT, SUNDAY, TUESDAY } from '../../support/clinic'
import { answerForm, WET_CUPPING } from '../../support/health-form'
import { filesForm } from '../../support/imports'
import { liveIn } from '../../support/lived-in'
import { fileUpload, pictureUpload } from '../../support/picture'
import { publishable } from '../../support/posts'
import { REPORT } from '../../support/private-files'

const clinic = await openClinic()
const { url, staff, deps } = clinic

const clients = { anonymous: restClient(url), 'super-admin': staff }
const ids = {}
for (const role of ['pending', 'writer', 'practitioner', 'reception', 'admin']) {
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

await liveIn(clinic)
const booked = await clinic.patient({ time: '15:00' }).book()
await staff.patch(`appointments/${booked._id}`, { amountAtCentre: 50000, methodAtCentre: 'cash' })
const undecided = await clinic.patient({ time: '16:00' }).book()
await staff.patch(`appointments/${undecided._id}`, { amountAtCentre: 100 })
await staff.patch(`appointments/${undecided._id}`, { status: 'cancelled' })
const [payment] = await clinic.all('payments')
await clinic
  .patient({ fullName: 'No Address', date: '2030-01-23', email: undefined, noEmail: true })
  .book()
await deps.db.appointments.updateOne({ fullName: 'No Address' }, { $set: { remindAt: deps.now() } })
await JOBS.queueReminders(deps)
const [toSend] = await clinic.all('outbox', { channel: 'desk' })
const [twoPrices] = await clinic.all('services', { key: 'wet-cupping' })
await clinic.patient({ date: TUESDAY, time: '18:00' }).press()
const NEW_BILL = { patient: booked.patient, lines: [{ label: 'Oil', unitPaise: 20000 }] }
const billed = await clinic.patient({ date: '2030-01-17' }).book()
const bill = (await staff.post('bills', { ...NEW_BILL, appointment: billed._id })).body.doc
await staff.patch(`appointments/${billed._id}`, { status: 'cancelled', feeChoice: 'keep' })
const NEW_COURSE = {
  patient: booked.patient,
  service: 'Cupping Therapy',
  visits: 3,
  pricePaise: 100,
}
const unbilled = (await staff.post('courses', NEW_COURSE)).body
await staff.post('bills/void', { id: unbilled.bill, reason: 'A mistake' })
const course = (await staff.post('courses', NEW_COURSE)).body.doc
const SERIES = { id: course.id, slots: [{ date: '2030-01-21', time: '11:00' }] }
const WAITING = { fullName: 'Is Waiting', phone: '99001 12233', service: 'Cupping Therapy' }
await staff.post('waitlist', { ...WAITING, date: TUESDAY })
const screened = await clinic.patient({ date: '2030-01-16', service: WET_CUPPING }).book()
await answerForm(url, screened.token, { yesTo: /fever/ })
const [screening] = await clinic.all('screenings')
await staff.post('practitioners', { name: 'First Practitioner', sex: 'woman' })
await staff.post('time-blocks', { date: SUNDAY, from: '09:00', until: '10:00' })
const double = (await staff.post('patients', { fullName: 'Test Pt', phone: '9876543210' })).body.doc
const report = fileUpload(REPORT, 'report.pdf', { patient: booked.patient })
await staff.post('patient-files', report)
await staff.post('visit-notes', { patient: booked.patient })
await staff.post('redirects', { from: '/about-us', to: '/about' })
// A picture in use cannot be deleted by anyone.
await staff.post('media', await pictureUpload('unused.png'))

const restore = await clinic.keepRows()
beforeEach(() => restore())

const NOBODY = []
const OWNER = ['super-admin']
const ADMINS = ['admin', ...OWNER]
const WRITERS = ['writer', ...ADMINS]
const CASHIERS = ['reception', ...ADMINS]
const DESK = ['practitioner', ...CASHIERS]
const CLINICIANS = ['practitioner', ...OWNER]
const SIGNED_IN = ['pending', 'writer', ...DESK]
const ANYONE = ['anonymous', ...SIGNED_IN]

// Who may read, create, update and delete. Each needs a stored row above, and a new one below.
const COLLECTIONS = {
  appointments: [DESK, DESK, DESK, ADMINS],
  'abandoned-payments': [ADMINS, NOBODY, ADMINS, ADMINS],
  'contact-submissions': [ADMINS, NOBODY, ADMINS, ADMINS],
  checkouts: [CASHIERS, NOBODY, NOBODY, NOBODY],
  bills: [CASHIERS, CASHIERS, NOBODY, NOBODY],
  payments: [CASHIERS, CASHIERS, NOBODY, NOBODY],
  courses: [DESK, CASHIERS, NOBODY, NOBODY],
  waitlist: [DESK, DESK, NOBODY, DESK],
  outbox: [ADMINS, NOBODY, NOBODY, ADMINS],
  'audit-log': [OWNER, NOBODY, NOBODY, NOBODY],
  seats: [DESK, NOBODY, NOBODY, NOBODY],
  screenings: [CLINICIANS, NOBODY, NOBODY, NOBODY],
  'special-days': [ADMINS, ADMINS, ADMINS, ADMINS],
  redirects: [ADMINS, ADMINS, ADMINS, ADMINS],
  patients: [DESK, DESK, DESK, ADMINS],
  practitioners: [DESK, ADMINS, ADMINS, ADMINS],
  'visit-notes': [CLINICIANS, CLINICIANS, CLINICIANS, CLINICIANS],
  'patient-files': [CLINICIANS, CLINICIANS, NOBODY, CLINICIANS],
  'time-blocks': [DESK, DESK, DESK, DESK],
  services: [ANYONE, ADMINS, ADMINS, ADMINS],
  pages: [ADMINS, NOBODY, ADMINS, NOBODY],
  posts: [ANYONE, WRITERS, WRITERS, WRITERS],
  media: [ANYONE, WRITERS, WRITERS, WRITERS],
  users: [OWNER, OWNER, OWNER, OWNER],
}
const GLOBALS = { clinic: ADMINS, schedule: ADMINS }
const ENDPOINTS = {
  'get appointments/export': ADMINS,
  'get appointments/clashing': ADMINS,
  'get appointments/free-times': DESK,
  'get appointments/free-services': DESK,
  'post appointments/resend': DESK,
  'post appointments/told': DESK,
  'post appointments/come-again': DESK,
  'post appointments/find-person': ADMINS,
  'post appointments/export-person': ADMINS,
  'post appointments/anonymise-person': ADMINS,
  'get contact-submissions/export': ADMINS,
  'get abandoned-payments/export': ADMINS,
  'post checkouts/decide': CASHIERS,
  'post appointments/cancel-closed': CASHIERS,
  'post appointments/assign': DESK,
  'post services/settle-price': ADMINS,
  'post patients/suggest': DESK,
  'post patients/match': DESK,
  'post patients/merge': DESK,
  'post patients/whatsapp': DESK,
  'post outbox/by-hand': DESK,
  'get outbox/of-visit': DESK,
  'post contact-submissions/replies-read': DESK,
  'post bills/void': ADMINS,
  'get bills/open': CASHIERS,
  'post bills/share': CASHIERS,
  'post bills/mail': CASHIERS,
  'post bills/withdraw': CASHIERS,
  'post bills/keep': ADMINS,
  'get payments/export': ADMINS,
  'post payments/close-day': CASHIERS,
  'post payments/void': ADMINS,
  'post payments/keep': CASHIERS,
  'post courses/plan': DESK,
  'post courses/book': DESK,
  'post courses/called': DESK,
  'post courses/end': CASHIERS,
  'post courses/reopen': CASHIERS,
  'post courses/rebill': CASHIERS,
  'post screenings/link': DESK,
  'post screenings/open': CLINICIANS,
  'post screenings/seen': CLINICIANS,
  'post seats/release': DESK,
  'post users/register': ANYONE,
  'post users/first-register': NOBODY,
  'get posts/versions': WRITERS,
  'get services/versions': ADMINS,
  'get pages/versions': ADMINS,
  'get visit-notes/versions': CLINICIANS,
  'post visit-notes/open': CLINICIANS,
  'get payload-locked-documents': SIGNED_IN,
}

const account = { name: 'New', email: 'new@example.com', password: 'a-long-password' }
/** What a create sends. Where nobody may create, it is a copy of a stored row. */
const NEW_ROWS = {
  appointments: { ...SLOT, time: '17:00', fullName: 'Walk In', phone: '98765 43210' },
  bills: NEW_BILL,
  courses: NEW_COURSE,
  waitlist: { ...WAITING, date: SUNDAY },
  'special-days': { date: TUESDAY, closed: true },
  redirects: { from: '/contact-us', to: '/contact' },
  patients: { fullName: 'New Patient', phone: '98765 43210' },
  practitioners: { name: 'Second Practitioner', sex: 'man' },
  'time-blocks': { date: SUNDAY, from: '13:00', until: '14:00' },
  services: { label: 'Fire Cupping', minutes: 30, pricePaise: 80000, _status: 'published' },
  'visit-notes': { patient: booked.patient, text: 'A finding' },
  'patient-files': report,
  posts: publishable('A new post'),
  media: await pictureUpload('new.png'),
  users: { ...account, role: 'writer' },
}
/** What an update sends, where an empty one would be saved only as a draft. */
const EDITS = { posts: { _status: 'published' }, services: { _status: 'published' } }
const INPUTS = {
  'appointments/free-times': { date: TUESDAY },
  'appointments/free-services': { date: TUESDAY, time: '10:00' },
  'appointments/resend': { id: booked._id },
  'appointments/told': { id: booked._id, untold: 'changed', date: booked.date, time: booked.time },
  'appointments/come-again': { id: booked._id, agreed: false },
  'appointments/find-person': { contact: booked.phone },
  'appointments/export-person': { contact: booked.phone },
  'appointments/anonymise-person': { contact: 'visitor@example.com' },
  'checkouts/decide': { paymentId: undecided.paymentId, choice: 'keep' },
  'appointments/cancel-closed': { ids: [booked._id] },
  'appointments/assign': { visits: [] },
  'services/settle-price': { id: twoPrices._id, pricePaise: twoPrices.pricePaise },
  'patients/suggest': { typed: 'test' },
  'patients/merge': { keep: booked.patient, double: double.id },
  'patients/whatsapp': { id: booked.patient, agreed: false },
  'outbox/by-hand': { id: toSend._id, sent: true },
  'outbox/of-visit': { id: booked._id },
  'contact-submissions/replies-read': { ids: [] },
  'bills/void': { id: bill.id, reason: 'A mistake' },
  'bills/open': { id: bill.id },
  'bills/share': { id: bill.id },
  'bills/mail': { id: bill.id, to: 'patient@example.com' },
  'bills/withdraw': { id: bill.id },
  'bills/keep': { id: bill.id },
  'payments/export': { from: TUESDAY, to: SUNDAY },
  'payments/close-day': { day: '2030-01-07', countedPaise: 50000 },
  'payments/void': { id: payment._id, reason: 'A mistake' },
  'payments/keep': { appointment: undecided._id },
  'courses/plan': SERIES,
  'courses/book': SERIES,
  'courses/called': { id: course.id },
  'courses/end': { id: course.id },
  'courses/reopen': { id: course.id },
  'courses/rebill': { ...NEW_COURSE, id: unbilled.doc.id },
  'visit-notes/open': { appointment: booked._id },
  'screenings/link': { appointment: screened._id },
  'screenings/open': { appointment: screened._id },
  'screenings/seen': { ids: [screening._id] },
  'seats/release': { date: TUESDAY },
  'users/register': account,
  'users/first-register': account,
}

/** The roles whose call succeeds. Every other must be refused for who they are, not for bad input. */
async function admitted(call, writesTo?) {
  const roles = []
  for (const role of ANYONE) {
    const before = writesTo && (await clinic.all(writesTo))
    const { status, body } = await call(clients[role])
    expect([200, 201, 401, 403], `${role}: ${JSON.stringify(body)}`).toContain(status)
    if (writesTo) {
      const changed = !isDeepStrictEqual(await clinic.all(writesTo), before)
      expect(changed, `${role} changed ${writesTo}`).toBe(status < 300)
    }
    if (status >= 300) continue
    roles.push(role)
    await restore()
  }
  return roles
}

/** The roles that get this row, by its id and in a list alike. */
async function readers(slug, id) {
  const roles = []
  for (const role of ANYONE) {
    const { status } = await clients[role].get(`${slug}/${id}`)
    const { docs = [] } = (await clients[role].get(`${slug}?where[id][equals]=${id}`)).body
    expect(docs, role).toHaveLength(status === 200 ? 1 : 0)
    if (status === 200) roles.push(role)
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
  // The newest row. Among the users, that account is none of the callers’ own.
  const { id, ...row } = (await staff.get(`${slug}?depth=0&sort=-id`)).body.docs[0]
  expect([
    await readers(slug, id),
    await admitted((client) => client.post(slug, NEW_ROWS[slug] ?? row), slug),
    await admitted((client) => client.patch(`${slug}/${id}`, EDITS[slug] ?? {}), slug),
    await admitted((client) => client.delete(`${slug}/${id}`), slug),
  ]).toEqual(expected)
})

test.each(Object.entries(GLOBALS))(
  'the %s settings admit whom they should',
  async (slug, roles) => {
    expect(await admitted((client) => client.get(`globals/${slug}`))).toEqual(roles)
    expect(await admitted((client) => client.post(`globals/${slug}`, {}), 'globals')).toEqual(roles)
  },
)

test('only the owner imports', async () => {
  const files = { 'register.csv': 'Name,Phone\nNew Patient,9876543210' }
  for (const [role, client] of Object.entries(clients))
    if (role !== 'super-admin')
      expect((await client.post('import', filesForm(files, { apply: true }))).status, role).toBe(
        403,
      )
})

test('every endpoint of ours has a row here', () => {
  const ours = Object.keys(COLLECTIONS)
    .filter((slug) => !deps.payload.collections[slug].config.upload)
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
  const input = INPUTS[path] ?? {}
  const call = (client) =>
    method === 'get'
      ? client.get(`${path}?${new URLSearchParams(input)}`)
      : client.post(path, input)
  expect(await admitted(call)).toEqual(roles)
})

test.each([
  ['an amount paid at the desk', { amountAtCentre: 70000, methodAtCentre: 'upi' }, CASHIERS],
  ['another method, which voids a payment', { methodAtCentre: 'upi' }, ADMINS],
  ['the same amount by another method', { amountAtCentre: 50000, methodAtCentre: 'upi' }, ADMINS],
])('an appointment takes %s from whom it should', async (_, change, expected) => {
  const roles = []
  for (const role of DESK) {
    const before = await clinic.all('payments')
    await clients[role].patch(`appointments/${booked._id}`, change)
    if (!isDeepStrictEqual(await clinic.all('payments'), before)) roles.push(role)
    await restore()
  }
  expect(roles).toEqual(expected)
})

test.each([
  ['practitioner', 'undecided'],
  ['reception', 'refund-owed'],
])('a cancellation with a refund by %s leaves the fee %s', async (role, feeState) => {
  const change = { status: 'cancelled', feeChoice: 'refund' }
  const { body } = await clients[role].patch(`appointments/${booked._id}`, change)
  expect(body.doc).toMatchObject({ status: 'cancelled', feeState })
})

test.each([
  ['practitioner', []],
  ['reception', ['payments', 'advances']],
])('Needs attention shows %s only what they can act on', async (role, groups) => {
  const attention = await readAttention(deps, await readClinic(deps), { id: ids[role], role })
  const guarded = ['payments', 'advances', 'mail', 'accounts', 'backup', 'unstaffedServices']
  expect(guarded.filter((group) => attention[group].length > 0)).toEqual(groups)
})

test.each([
  ['practitioner', ['appointments', 'patients']],
  ['reception', ['appointments', 'patients', 'payments', 'checkouts']],
  ['writer', ['services', 'posts', 'media', 'users']],
])('the menu of %s has only their own work', async (role, slugs) => {
  const { collections, globals = {} } = (await clients[role].get('access')).body
  const listed = deps.payload.config.collections.filter(
    ({ slug, admin: { hidden, group } }) =>
      collections[slug]?.read &&
      group !== false &&
      !(typeof hidden === 'function' ? hidden({ user: { role } }) : hidden),
  )
  expect(listed.map(({ slug }) => slug)).toEqual(slugs)
  expect(Object.values(globals).filter(({ read }) => read)).toEqual([])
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
