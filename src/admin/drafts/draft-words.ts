import { publicationOf } from '@/domain/posts/publication'
import type { Values } from './draft-api'

const UNPUBLISH = {
  action: 'Unpublish',
  done: 'Unpublished',
  failed: 'Not unpublished',
  question: 'Unpublish?',
  effect: 'Readers will no longer find it. Your text stays here as a draft.',
}

const RETIRE = {
  action: 'Retire',
  done: 'Retired',
  failed: 'Not retired',
  question: 'Retire this service?',
  effect:
    'It leaves the site, the price chart, the booking form and the desk’s list. Visits that are already booked stand. Publish it again to bring it back.',
}

/** What taking a document off the site is called. */
export const unpublishWords = (entity: string) => (entity === 'services' ? RETIRE : UNPUBLISH)

/** A service has labels from its first publication on. */
export function statusOf(entity: string, stored: Values) {
  const publication = publicationOf(stored)
  const { labels } = stored
  const wasOffered = entity === 'services' && Array.isArray(labels) && labels.length > 0
  return publication.state === 'draft' && wasOffered
    ? { ...publication, label: RETIRE.done }
    : publication
}
