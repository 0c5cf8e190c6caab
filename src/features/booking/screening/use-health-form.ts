import { useEffect, useState } from 'react'
import type { FormView } from '@/domain/screening/form'
import { api, refusalOf } from '@/trpc/client'
import type { Guardian } from './form-parts'

interface Draft {
  /** By the question's words, so that those which the clinic has not changed keep their answers. */
  answers: Partial<Record<string, boolean>>
  by: 'patient' | 'guardian' | null
  guardian: Guardian
  agreed: boolean
  requestId?: string
}

const EMPTY: Draft = { answers: {}, by: null, guardian: { name: '', relation: '' }, agreed: false }
const NOT_LOADED = 'The form did not load. Please check your connection.'
const NOT_SENT =
  'We could not tell whether your answers reached us. They are still here: please check your connection and send them again.'

export function useHealthForm(token: string, onSent: () => void) {
  const [form, setForm] = useState<FormView>()
  const [draft, setDraft] = useState(EMPTY)
  const [problem, setProblem] = useState('')
  const [sending, setSending] = useState(false)
  const [attempt, setAttempt] = useState(0)

  useEffect(() => {
    api.screening.form
      .query({ token })
      .then(setForm, (error: unknown) => setProblem(refusalOf(error)?.message ?? NOT_LOADED))
  }, [token, attempt])

  const change = (changes: Partial<Draft>) =>
    setDraft((earlier) => ({ ...earlier, ...changes, requestId: crypto.randomUUID() }))

  async function send({ version, questions, needsGuardian }: FormView) {
    const { answers, by, guardian, agreed, requestId } = draft
    if (!agreed) return
    setSending(true)
    setProblem('')
    try {
      await api.screening.answer.mutate({
        ...{ token, version, agreed, requestId },
        answers: questions.flatMap((question) => answers[question] ?? []),
        guardian: needsGuardian || by === 'guardian' ? guardian : null,
      })
      onSent()
    } catch (error) {
      const refusal = refusalOf(error)
      setProblem(refusal?.message ?? NOT_SENT)
      if (refusal?.reason === 'form-changed' || refusal?.reason === 'guardian-needed') {
        change({ agreed: false })
        setAttempt(attempt + 1)
      }
    }
    setSending(false)
  }

  function retry() {
    setProblem('')
    setAttempt(attempt + 1)
  }
  return { form, draft, problem, sending, change, send, retry }
}
