import { MAX_LENGTH } from '@/domain/fields'
import { cleanLine } from '@/domain/typed-text'
import { indexByLabel, labelKey, type Service } from './service'

export const INVALID_LABEL = `Enter a name of at most ${MAX_LENGTH.name} characters`

export const cleanLabel = (typed: string) =>
  (typed.length <= MAX_LENGTH.name && cleanLine(typed)) || undefined

/** A service's `labels` once it is published as `label`. The first is always its present one. */
export const withLabel = (labels: string[], label: string) => [...new Set([label, ...labels])]

/** Why the service with this id cannot have the label, or null if it can. */
export function labelProblem(services: Service[], id: string | undefined, label: string) {
  const other = indexByLabel(services)(label)
  if (!other || other.id === id) return null
  const problem =
    labelKey(other.label) === labelKey(label)
      ? `There is already a ${other.retired ? 'retired ' : ''}service named “${other.label}”.`
      : `“${label}” is an earlier name of “${other.label}”, and its bookings still go by it.`
  return `${problem} Please choose another name.`
}
