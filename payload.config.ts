import path from 'node:path'
import { mongooseAdapter } from '@payloadcms/db-mongodb'
import { buildConfig } from 'payload'
import sharp from 'sharp'
import { abandonedPayments } from '@collections/booking/abandoned-payments'
import { appointments } from '@collections/appointments/appointments'
import { services } from '@collections/catalogue/services'
import { auditLog } from '@collections/staff/audit-log'
import { bills } from '@collections/money/bills'
import { checkouts } from '@collections/money/checkouts'
import { payments } from '@collections/money/payments'
import { clinic } from '@collections/clinic/clinic'
import { contactSubmissions } from '@collections/messages/contact-submissions'
import { courses } from '@collections/courses/courses'
import { explainError } from '@collections/errors'
import { importEndpoint } from '@collections/import/import-endpoint'
import { redirects } from '@collections/import/redirects'
import { LIST_TRANSLATIONS, readableLists } from '@collections/readable-lists'
import { readableRecords } from '@collections/readable-records'
import { outbox, throughOutbox } from '@collections/messages/outbox'
import { patientFiles } from '@collections/notes/patient-files'
import { visitNotes } from '@collections/notes/visit-notes'
import { pages } from '@collections/pages/pages'
import { patients } from '@collections/patients/patients'
import { posts } from '@collections/posts/posts'
import { screenings } from '@collections/screening/screenings'
import { seats } from '@collections/schedule/seats'
import { media } from '@collections/media/media'
import { PICTURE_PROBLEMS } from '@collections/media/read-upload'
import { explainLongPost } from '@collections/posts/too-long'
import { mediaStorage } from '@collections/media/media-storage'
import { practitioners } from '@collections/schedule/practitioners'
import { timeBlocks } from '@collections/schedule/time-blocks'
import { schedule } from '@collections/schedule/schedule'
import { specialDays } from '@collections/schedule/special-days'
import { capPublicReads } from '@collections/public-reads'
import { lockSettings } from '@collections/settings-lock'
import { users } from '@collections/staff/users'
import { waitlist } from '@collections/waitlist/waitlist'
import { MOST_UPLOAD_BYTES } from '@/domain/uploads'
import { jsonLogger } from '@/server/logging'
import { ownOrigins } from '@/server/settings'

// The build loads this file with no settings at all; the server validates them as it starts.
export default buildConfig({
  secret: process.env.PAYLOAD_SECRET ?? '',
  db: mongooseAdapter({
    url: process.env.DATABASE_URL ?? '',
    // The unique indexes decide races, so nothing is served before they exist.
    ensureIndexes: true,
    autoPluralization: false,
    migrationDir: path.resolve('migrations'),
  }),
  // The menu's groups follow this order: what the desk uses most comes first.
  collections: [
    appointments,
    patients,
    contactSubmissions,
    abandonedPayments,
    bills,
    payments,
    checkouts,
    specialDays,
    practitioners,
    services,
    pages,
    posts,
    media,
    redirects,
    users,
    outbox,
    auditLog,
    seats,
    timeBlocks,
    courses,
    waitlist,
    visitNotes,
    patientFiles,
    screenings,
  ],
  endpoints: [importEndpoint],
  plugins: [readableLists, readableRecords, mediaStorage, capPublicReads, lockSettings],
  email: throughOutbox,
  logger: jsonLogger,
  hooks: { afterError: [explainError, explainLongPost] },
  globals: [clinic, schedule],
  admin: {
    user: 'users',
    theme: 'light',
    // Gravatar would learn who works here, and when.
    avatar: 'default',
    dateFormat: 'MMM dd, yyyy, hh:mm a',
    // Stacked, Bulk Upload's count of failures would hide their reasons.
    toast: { expand: true, limit: 2 },
    meta: {
      titleSuffix: '| Admin',
      icons: [{ rel: 'icon', url: '/favicon.ico' }],
      defaultOGImageType: 'off',
    },
    components: {
      views: {
        dashboard: { Component: '@/admin/desk/desk-view#DeskView' },
        advice: {
          Component: '@/admin/notes/advice-view#AdviceView',
          path: '/advice/:id',
          exact: true,
        },
        login: { Component: '@/admin/sign-in/sign-in-view#SignInView' },
      },
      providers: ['@/admin/shell/navigation-guards#NavigationGuards'],
      actions: [
        '@/admin/shell/shell#SignedInAs',
        '@/admin/messages/unread-messages#UnreadMessages',
      ],
      afterNavLinks: ['@/admin/shell/shell#ImportLink'],
      beforeNavLinks: ['@/admin/shell/shell#TodayLink'],
      graphics: { Icon: '@/admin/shell/brand#BrandIcon', Logo: '@/admin/shell/brand#BrandLogo' },
    },
    importMap: { baseDir: path.resolve('src'), autoGenerate: false },
  },
  csrf: ownOrigins(process.env.SITE_URL),
  upload: {
    limits: { fileSize: MOST_UPLOAD_BYTES },
    abortOnLimit: true,
    responseOnLimit: PICTURE_PROBLEMS.tooHeavy,
  },
  i18n: {
    translations: {
      en: {
        ...LIST_TRANSLATIONS,
        version: {
          aboutToRestore:
            'The text will go back to how it was on {{versionDate}}, India time. Restoring publishes nothing.',
        },
        error: {
          invalidFileType: PICTURE_PROBLEMS.otherFormat,
          problemUploadingFile: PICTURE_PROBLEMS.notStored,
        },
      },
    },
  },
  graphQL: { disable: true },
  telemetry: false,
  sharp,
  typescript: { outputFile: 'src/payload-types.ts', autoGenerate: false },
})
