import { Gutter, Link, SetStepNav } from '@payloadcms/ui'
import type { AdminViewServerProps, Payload } from 'payload'
import { clinicClock, isDay } from '@/domain/clinic-time'
import {
  handlesMoney,
  isAdmin,
  isSuperAdmin,
  worksAtDesk,
  type Account,
} from '@/domain/staff/roles'
import { readClinic } from '@/server/clinic/read-clinic'
import { countStalled, readStalled } from '@/server/courses/read-courses'
import { depsFor } from '@/server/deps'
import { readAttention } from '@/server/desk/attention/read-attention'
import { readChecklist } from '@/server/desk/read-checklist'
import { countToCall, readToCall } from '@/server/desk/read-to-call'
import { countToSend, readToSend } from '@/server/desk/read-to-send'
import { hasBills } from '@/server/money/bills/read-dues'
import { countWaiting } from '@/server/waitlist/read-waitlist'
import { countReplies, readReplies } from '@/server/whatsapp/read-replies'
import { Dues } from '@/admin/bills/bill-lists'
import { StalledCourses } from '@/admin/courses/course-lists'
import { DiaryPage } from '@/admin/diary/diary-page'
import { ImportScreen } from '@/admin/import/import-screen'
import { Replies } from '@/admin/messages/replies'
import { ToSend } from '@/admin/messages/to-send'
import { DeskTabs } from './desk-tabs'
import { KeepFresh } from './keep-fresh'
import { LaunchChecklist } from './launch-checklist'
import { countAttention, NeedsAttention } from './needs-attention'
import { PrivacyRequest } from '@/admin/privacy/privacy-request'
import { PatientSearch } from '@/admin/patients/patient-search'
import { Reports } from '@/admin/reports/reports'
import { Waitlist } from '@/admin/waitlist/waitlist'
import { ToCall } from './to-call'

async function FrontDesk({
  payload,
  account,
  query,
}: {
  payload: Payload
  account: Account
  query: Record<string, unknown>
}) {
  const deps = depsFor(payload)
  const clinic = await readClinic(deps)
  const today = clinicClock(deps.now()).date
  const date = typeof query.date === 'string' && isDay(query.date) ? query.date : today
  const patient = typeof query.patient === 'string' ? query.patient : undefined
  const [toCall, attention, checklist, billing] = await Promise.all([
    countToCall(deps),
    readAttention(deps, clinic, account),
    isAdmin(account) ? readChecklist(deps) : null,
    handlesMoney(account) && hasBills(deps),
  ])
  const [stalled, waiting, toSend, replies] = await Promise.all([
    countStalled(deps),
    countWaiting(deps),
    countToSend(deps),
    countReplies(deps),
  ])
  const toLaunch = checklist
    ? checklist.faults.length + checklist.pricePairs.length + checklist.reviews.length
    : 0

  const diary = (view: 'day' | 'week', label: string) => ({
    ...{ view, label, count: 0 },
    render: () => <DiaryPage {...{ deps, clinic, view, date, account }} />,
  })
  const day = diary('day', 'Day')
  const tabs = [
    day,
    diary('week', 'Week'),
    {
      view: 'calls',
      label: 'To call',
      count: toCall + stalled + toSend + replies,
      render: async () => (
        <>
          <Replies chats={await readReplies(deps)} />
          <ToSend messages={await readToSend(deps, clinic)} />
          {(toCall > 0 || stalled + toSend + replies === 0) && (
            <ToCall bookings={await readToCall(deps, clinic)} now={deps.now()} />
          )}
          <StalledCourses courses={await readStalled(deps)} cashier={handlesMoney(account)} />
        </>
      ),
    },
    {
      view: 'attention',
      label: 'Needs attention',
      count: countAttention(attention),
      render: () => <NeedsAttention attention={attention} />,
    },
    ...(waiting > 0 || query.view === 'waitlist'
      ? [
          {
            view: 'waitlist',
            label: 'Wait-list',
            count: 0,
            render: () => <Waitlist {...{ deps, clinic, date }} />,
          },
        ]
      : []),
    ...(billing
      ? [{ view: 'dues', label: 'Dues', count: 0, render: () => <Dues deps={deps} /> }]
      : []),
    ...(isAdmin(account)
      ? [
          {
            view: 'reports',
            label: 'Reports',
            count: 0,
            render: () => <Reports {...{ deps, query, today }} clinicName={clinic.name} />,
          },
          {
            view: 'privacy',
            label: 'Privacy',
            count: 0,
            render: () => <PrivacyRequest key={patient} patient={patient} />,
          },
        ]
      : []),
    ...(checklist && toLaunch > 0
      ? [
          {
            view: 'launch',
            label: 'Launch checklist',
            count: toLaunch,
            render: () => <LaunchChecklist checklist={checklist} />,
          },
        ]
      : []),
  ]
  const current = tabs.find(({ view }) => view === query.view) ?? day

  return (
    <>
      <div className="desk-top">
        <DeskTabs
          tabs={tabs.map(({ view, label, count }) => ({ view, label, count }))}
          current={current.view}
          date={date}
        />
        <PatientSearch />
      </div>
      {await current.render()}
      {current.view !== 'reports' && <KeepFresh />}
    </>
  )
}

/** Why /admin/blog/edit/{id} led here. */
const NOTICES = new Map<unknown, string>([
  ['post', 'Blog post not found'],
  ['post-data', 'Failed to fetch blog data'],
])

/** What the admin opens on. A writer may not see patients, and gets the way to the blog instead. */
export function DeskView({ initPageResult: { req }, searchParams = {} }: AdminViewServerProps) {
  const notice = NOTICES.get(searchParams.missing)
  const importing = searchParams.view === 'import' && isSuperAdmin(req.user)
  return (
    <Gutter className="desk">
      <SetStepNav nav={[{ label: importing ? 'Import' : 'Admin Dashboard' }]} />
      <h1 className="visually-hidden">Admin Dashboard</h1>
      {notice && (
        <p role="alert" className="desk-note mistake">
          {notice}
        </p>
      )}
      {importing ? (
        <ImportScreen />
      ) : worksAtDesk(req.user) ? (
        <FrontDesk payload={req.payload} account={req.user} query={searchParams} />
      ) : (
        <div className="actions">
          <Link href="/admin/collections/posts/create" prefetch={false} className="main">
            Write a post
          </Link>
          <Link href="/admin/collections/posts">Blog Management</Link>
        </div>
      )}
    </Gutter>
  )
}
