import { useEffect, useState } from 'react'
import * as z from 'zod/mini'
import { callRest } from '@/admin/use-action'
import { seriesPlan, type SeriesPlan } from '@/domain/courses/series'

const PAUSE_MS = 200

/** Asks after a pause in typing, and again when `attempt` changes. Until then `plan` is the last answer. */
export function useSeriesPlan(series: object | null, attempt: number) {
  const asked = series && JSON.stringify({ ...series, attempt })
  const [last, setLast] = useState<{ asked: string; plan?: SeriesPlan }>()
  useEffect(() => {
    if (!asked) return
    let isOutdated = false
    const timer = setTimeout(() => {
      void callRest('POST', 'courses/plan', z.looseObject({}).parse(JSON.parse(asked)))
        .catch(() => null)
        .then((body) => !isOutdated && setLast({ asked, plan: seriesPlan.safeParse(body).data }))
    }, PAUSE_MS)
    return () => {
      isOutdated = true
      clearTimeout(timer)
    }
  }, [asked])
  const isCurrent = last?.asked === asked
  return { plan: asked ? last?.plan : undefined, isCurrent, failed: isCurrent && !last.plan }
}
