import { useEffect, useState } from 'react'
import * as z from 'zod/mini'
import { callRest } from '@/admin/use-action'
import { knownPatient } from '@/domain/patients/known-patient'

const PAUSE_MS = 150

/** Asks after a pause in typing, and again when `attempt` changes. Null asks nothing. */
function useLookup<Answer>(
  path: string,
  question: Record<string, string> | null,
  schema: z.ZodMiniType<Answer>,
  attempt?: unknown,
) {
  const asked = question && new URLSearchParams(question).toString()
  const [last, setLast] = useState<{ asked: string; answer?: Answer }>()
  useEffect(() => {
    if (asked === null) return
    let isOutdated = false
    const timer = setTimeout(() => {
      void callRest('POST', `patients/${path}`, Object.fromEntries(new URLSearchParams(asked)))
        .catch(() => null)
        .then((body) => !isOutdated && setLast({ asked, answer: schema.safeParse(body).data }))
    }, PAUSE_MS)
    return () => {
      isOutdated = true
      clearTimeout(timer)
    }
  }, [path, asked, schema, attempt])
  const current = asked === null ? undefined : last
  return {
    answer: current?.answer,
    isCurrent: current?.asked === asked,
    failed: !!current && !current.answer,
  }
}

const suggestions = z.object({ patients: z.array(knownPatient) })

export function useSuggestions(typed: string) {
  const question = typed.trim() ? { typed: typed.slice(0, 200) } : null
  const { answer, failed } = useLookup('suggest', question, suggestions)
  return { patients: answer?.patients ?? [], failed }
}

const match = z.object({ patient: z.nullable(knownPatient), alert: z.nullable(z.string()) })

interface TypedPatient {
  /** The id of a record that was picked, or ''. */
  patient: string
  fullName: string
  phone: string
  email: string
}

/** Whose a booking would be. An answer about someone else is never shown. */
export function useMatch({ patient, ...typed }: TypedPatient, attempt: unknown) {
  const byDetails = typed.fullName && typed.phone ? typed : null
  const { answer, isCurrent, failed } = useLookup(
    'match',
    patient ? { patient } : byDetails,
    match,
    attempt,
  )
  return { ...(isCurrent && answer), failed: isCurrent && failed }
}
