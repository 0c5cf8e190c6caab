import { Link } from '@payloadcms/ui'
import { notFound } from 'next/navigation'
import type { AdminViewServerProps } from 'payload'
import { clinicOf } from '@/admin/desk/clinic-of'
import { registrationLines } from '@/domain/clinic'
import { formatLongDay } from '@/domain/clinic-time'
import { otherAuthor } from '@/domain/notes/advice-author'
import { NOTE_LABELS, notePath } from '@/domain/notes/visit-note'
import { isClinician } from '@/domain/staff/roles'
import { depsFor } from '@/server/deps'
import { readNote } from '@/server/notes/read-notes'
import { Logo } from '@/ui/clinic/logo'
import { PrintButton } from './print-button'

const PRINTED = ['advice', 'medicines'] as const
const inLine = (parts: (string | null | false | undefined)[]) => parts.filter(Boolean).join(' · ')

/** A page of its own, so that no way of printing it can show the rest of the note. Payload leaves its access to us. */
export async function AdviceView({ initPageResult, params }: AdminViewServerProps) {
  const { payload, user } = initPageResult.req
  const id = params?.segments?.[1] ?? ''
  const opened = user && isClinician(user) && (await readNote(depsFor(payload), user.id, id))
  if (!opened) notFound()
  const { note, patient } = opened
  const clinic = await clinicOf(payload)
  const { doctor } = clinic
  const author = otherAuthor(note.writtenBy, doctor.name)

  return (
    <main className="advice">
      <div className="advice__controls">
        <div className="actions">
          <PrintButton />
          <Link href={notePath(id)} prefetch={false}>
            Back to the note
          </Link>
        </div>
        <p className="quiet">It fits A5 or A4: choose the paper when you print.</p>
        {author && doctor.name && (
          <p className="quiet">
            It leaves out {doctor.name}’s name and registration, because the note was started by the
            account of <bdi>{author}</bdi>.
          </p>
        )}
        {!author && !(doctor.name && doctor.registration) && (
          <p className="mistake">
            The doctor’s name or registration is missing from the clinic’s details.
          </p>
        )}
      </div>
      <article className="advice__sheet">
        <header>
          <Logo logo={clinic.brand.logo} className="brand-logo" />
          <div>
            <h1>{clinic.name}</h1>
            <p>{clinic.address.line}</p>
            <p>{inLine([clinic.phone?.display, clinic.email])}</p>
            <p>{inLine(registrationLines(clinic))}</p>
          </div>
          {!author && doctor.name && (
            <div className="advice__doctor">
              <strong>{doctor.name}</strong>
              <p>{doctor.qualifications}</p>
              {doctor.registration && <p>Registration {doctor.registration}</p>}
            </div>
          )}
        </header>
        <p className="advice__patient">
          <span>
            <strong>
              <bdi>{patient.fullName}</bdi>
            </strong>{' '}
            · {inLine([`No. ${patient.number}`, patient.age !== null && `Age ${patient.age}`])}
          </span>
          <span>{formatLongDay(note.date)}</span>
        </p>
        {PRINTED.filter((part) => note[part]?.trim()).map((part) => (
          <section key={part}>
            <h2>{NOTE_LABELS[part]}</h2>
            <p dir="auto">{note[part]}</p>
          </section>
        ))}
        <footer dir="auto">{author || doctor.name || 'Signature'}</footer>
      </article>
    </main>
  )
}
