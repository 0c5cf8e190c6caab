import type { Redirect, SpecialDay } from '@/payload-types'
import type { Payload } from 'payload'
import type {
  ImportMark,
  ReportChange,
  ReportDay,
  StoredAbandonedPayment,
  StoredAppointment,
  StoredAuditEntry,
  StoredBill,
  StoredCashCount,
  StoredCheckout,
  StoredConsent,
  StoredContactSubmission,
  StoredCourse,
  StoredDeskPayment,
  StoredDispute,
  StoredFormLink,
  StoredMail,
  StoredNoteVersion,
  StoredPatient,
  StoredPatientFile,
  StoredPractitioner,
  StoredScreening,
  StoredSeat,
  StoredService,
  StoredTimeBlock,
  StoredVisitNote,
  StoredWhatsAppNumber,
  StoredWaitlistEntry,
} from './documents'

export function openDatabase(payload: Payload) {
  const client = payload.db.connection.getClient()
  const mongo = client.db(payload.db.connection.name)
  return {
    client,
    mongo,
    seats: mongo.collection<StoredSeat>('seats'),
    checkouts: mongo.collection<StoredCheckout>('checkouts'),
    appointments: mongo.collection<StoredAppointment>('appointments'),
    patients: mongo.collection<StoredPatient>('patients'),
    bills: mongo.collection<StoredBill>('bills'),
    courses: mongo.collection<StoredCourse>('courses'),
    waitlist: mongo.collection<StoredWaitlistEntry>('waitlist'),
    payments: mongo.collection<StoredDeskPayment>('payments'),
    abandonedPayments: mongo.collection<StoredAbandonedPayment>('abandoned-payments'),
    contactSubmissions: mongo.collection<StoredContactSubmission>('contact-submissions'),
    outbox: mongo.collection<StoredMail>('outbox'),
    auditLog: mongo.collection<StoredAuditEntry>('audit-log'),
    screenings: mongo.collection<StoredScreening>('screenings'),
    services: mongo.collection<StoredService>('services'),
    practitioners: mongo.collection<StoredPractitioner>('practitioners'),
    timeBlocks: mongo.collection<StoredTimeBlock>('time-blocks'),
    specialDays: mongo.collection<SpecialDay>('special-days'),
    visitNotes: mongo.collection<StoredVisitNote>('visit-notes'),
    noteVersions: mongo.collection<StoredNoteVersion>('_visit-notes_versions'),
    patientFiles: mongo.collection<StoredPatientFile>('patient-files'),
    redirects: mongo.collection<Pick<Redirect, 'from' | 'to'>>('redirects'),
    globals: mongo.collection('globals'),
    // The rest are not Payload collections, so no route reaches them. Their stored names are
    // part of the data format, and stay.
    cashCounts: mongo.collection<StoredCashCount>('cash-counts'),
    reportDays: mongo.collection<ReportDay>('report-days'),
    reportChanges: mongo.collection<ReportChange>('report-changes'),
    disputes: mongo.collection<StoredDispute>('disputes'),
    formLinks: mongo.collection<StoredFormLink>('form-links'),
    consents: mongo.collection<StoredConsent>('whatsapp-consents'),
    whatsAppNumbers: mongo.collection<StoredWhatsAppNumber>('whatsapp-numbers'),
    importMarks: mongo.collection<ImportMark>('import-marks'),
    repliesSeen: mongo.collection<{ _id: string; at: Date }>('whatsapp-replies-seen'),
    locks: mongo.collection<{ _id: string; count: number; takenAt: Date }>('turns'),
    jobs: mongo.collection<{ _id: string; dueAt: Date; doneAt?: Date }>('chores'),
    counters: mongo.collection<{ _id: string; last: number }>('counters'),
    flags: mongo.collection<{ _id: string; at: Date }>('marks'),
  }
}

export type Database = ReturnType<typeof openDatabase>
