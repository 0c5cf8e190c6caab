import { ObjectId, type ClientSession } from 'mongodb'
import { after, clinicClock, DAY } from '@/domain/clinic-time'
import { ageOn } from '@/domain/patients/age'
import { refusals } from '@/domain/refusals'
import { ADULT_AGE, ANSWERS_A_DAY, type FormView, type Submission } from '@/domain/screening/form'
import { takesAnswers } from '@/domain/screening/state'
import { recordAudit } from '@/server/audit/record-audit'
import { inTransaction } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import { lockPatient } from '@/server/patients/link-patient'
import { digest, findVisit } from './form-links'
import { readForms } from './read-forms'

type Found = Awaited<ReturnType<typeof findVisit>>

async function openForm({ db, now }: Deps, { visit, link }: Found, session?: ClientSession) {
  if (link?.used) throw refusals.formLinkUsed()
  const today = clinicClock(now()).date
  const form = (await readForms(db, session)).serviceOf(visit.service)?.form
  const patient = visit.patient && (await db.patients.findOne({ _id: visit.patient }, { session }))
  if (!form || !patient || !takesAnswers(visit, today)) throw refusals.noForm()

  const { fullName, service, date, time } = visit
  const isChild = (ageOn(today, patient) ?? ADULT_AGE) < ADULT_AGE
  const questions = form.questions.map(({ text }) => text)
  const view: FormView = {
    ...{ fullName, service, date, time, questions, consent: form.consent },
    version: digest(JSON.stringify([fullName, service, questions, form.consent])),
    // Anyone can book under a name and a phone, so a booking's link must not reveal the record's age.
    needsGuardian: isChild && !!link,
  }
  return { view, form, patient, isChild }
}

export const readForm = async (deps: Deps, token: string) =>
  (await openForm(deps, await findVisit(deps, token))).view

/** Adds a row, and never changes an earlier one. */
export function answerForm(deps: Deps, submission: Submission) {
  const { db, now } = deps
  const { token, version, answers, guardian, requestId } = submission
  return inTransaction(db, async (session) => {
    const found = await findVisit(deps, token, session)
    const { visit, link } = found
    const appointment = visit._id
    if (requestId && (await db.screenings.findOne({ appointment, requestId }, { session }))) return

    const { view, form, patient, isChild } = await openForm(deps, found, session)
    if (version !== view.version) throw refusals.formChanged()
    if (answers.length !== form.questions.length) throw refusals.unanswered()
    if (view.needsGuardian && !guardian) throw refusals.guardianNeeded()

    await lockPatient(deps, session, patient._id)
    // Counted apart, so that a patient who has used up their own can still answer at the desk.
    const through = link ? 'desk' : 'booking'
    const recent = { appointment, through, createdAt: { $gt: after(now(), -DAY) } } as const
    if ((await db.screenings.countDocuments(recent, { session })) >= ANSWERS_A_DAY)
      throw refusals.answeredTooOften(ANSWERS_A_DAY)

    const rows = form.questions.map(({ text, worrying }, index) => ({
      id: new ObjectId().toHexString(),
      question: text,
      yes: !!answers[index],
      worrying: answers[index] === worrying,
    }))
    const lacksGuardian = isChild && !guardian
    await db.screenings.insertOne(
      {
        ...{ _id: new ObjectId(), patient: patient._id, appointment, through, requestId },
        ...{ patientName: view.fullName, service: view.service, consent: form.consent },
        ...{ guardianName: guardian?.name ?? null, guardianRelation: guardian?.relation ?? null },
        answers: rows,
        lacksGuardian,
        worrying: lacksGuardian || rows.some(({ worrying }) => worrying),
        ...{ seenAt: null, createdAt: now(), updatedAt: now() },
      },
      { session },
    )
    if (link) await db.formLinks.updateOne({ _id: link._id }, { $set: { used: true } }, { session })
    await recordAudit(deps, session, {
      ...{ actor: 'patient', action: 'answered the health form' },
      ...{ subject: 'appointments', documentId: appointment.toHexString() },
    })
  })
}
