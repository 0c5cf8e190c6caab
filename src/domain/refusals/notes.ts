import { define } from './define'

export const notes = {
  notTheirVisit: define('not-their-visit', 'BAD_REQUEST', 'That visit is not this patient’s.'),
  visitHasNote: define(
    'visit-has-note',
    'CONFLICT',
    'This visit already has a note. Open that one.',
  ),
  noteKeepsVisit: define(
    'note-keeps-visit',
    'CONFLICT',
    'This visit has a clinical note, so it cannot be deleted. Cancel it instead.',
  ),
  noteKeepsPatient: define(
    'note-keeps-patient',
    'CONFLICT',
    'This visit has a clinical note, so it cannot pass to another patient. If the two are one person, merge their records.',
  ),
  noteIsRecord: define(
    'note-is-record',
    'CONFLICT',
    'A note that has been written in is a clinical record, and cannot be deleted.',
  ),
  fileIsRecord: define(
    'file-is-record',
    'CONFLICT',
    'A photo or report can be removed only on the day that it was added.',
  ),
  notPhotoOrPdf: define(
    'not-photo-or-pdf',
    'BAD_REQUEST',
    'Choose a photo or a PDF that opens on your device.',
  ),
  fileTooLarge: define('file-too-large', 'BAD_REQUEST', 'A file can be 15 MB at most.'),
  fileNotStored: define(
    'file-not-stored',
    'BAD_GATEWAY',
    'The file could not be stored. Try again, and if it fails again ask whoever runs the site to check its storage space.',
  ),
}
