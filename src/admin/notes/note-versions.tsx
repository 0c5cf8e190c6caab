import { Gutter, SetDocumentStepNav } from '@payloadcms/ui'
import { notFound } from 'next/navigation'
import type { DocumentViewServerProps } from 'payload'
import { clinicClock, formatSlot } from '@/domain/clinic-time'
import { notePath } from '@/domain/notes/visit-note'
import { isClinician } from '@/domain/staff/roles'
import { depsFor } from '@/server/deps'
import { listVersions } from '@/server/notes/read-notes'
import { VersionLink } from './version-link'

/** In place of Payload's list, which has only times and ids. It is also the drawer of "More versions". */
export async function NoteVersions({ initPageResult, versions }: DocumentViewServerProps) {
  const { docID, req } = initPageResult
  if (!isClinician(req.user)) notFound()
  const id = String(docID)
  const inDrawer = !!versions?.useVersionDrawerCreatedAtCell
  const rows = await listVersions(depsFor(req.payload), id)
  return (
    <Gutter>
      {!inDrawer && (
        <SetDocumentStepNav
          collectionSlug="visit-notes"
          id={id}
          pluralLabel="Visit notes"
          useAsTitle="title"
          view="Versions"
        />
      )}
      <section className="note-section" aria-label="Versions">
        <ul className="note-list">
          {rows.map((row) => (
            <li key={row.id}>
              <span>
                <VersionLink
                  href={inDrawer ? `?versionFrom=${row.id}` : `${notePath(id)}/versions/${row.id}`}
                >
                  {formatSlot(clinicClock(row.savedAt))}
                </VersionLink>{' '}
                <bdi>{row.changedBy}</bdi>
              </span>
              <span className="quiet">{row.changed.join(', ') || 'No words changed'}</span>
            </li>
          ))}
        </ul>
      </section>
    </Gutter>
  )
}
