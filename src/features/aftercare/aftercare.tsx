'use client'

import { Leaf } from 'lucide-react'
import { useEffect, useState, type ReactNode } from 'react'
import { formatDay } from '@/domain/clinic-time'
import { api, refusalOf, type Outputs } from '@/trpc/client'
import { useFragmentToken } from '@/ui/controls/use-fragment'
import { MarkedList } from '@/ui/layout/marked-list'
import { OutcomeFrame } from '@/ui/layout/outcome-frame'

const NOT_LOADED = 'The advice did not load. Please check your connection, and reload this page.'

function Advice({ token }: { token: string }) {
  const [care, setCare] = useState<Outputs['aftercare']['view']>()
  const [problem, setProblem] = useState('')
  useEffect(() => {
    api.aftercare.view
      .query({ token })
      .then(setCare, (error: unknown) => setProblem(refusalOf(error)?.message ?? NOT_LOADED))
  }, [token])
  if (!care) return <p role="status">{problem || 'Loading…'}</p>
  return (
    <>
      <h2 className="text-2xl wrap-anywhere">{care.service}</h2>
      <p className="mb-5 text-muted">{formatDay(care.date)}</p>
      <MarkedList items={care.lines} />
    </>
  )
}

/** The page behind the link that follows a visit. `children` are the ways to reach the clinic. */
export function Aftercare({ children }: { children: ReactNode }) {
  const token = useFragmentToken()
  return (
    <OutcomeFrame
      icon={<Leaf size={26} />}
      title="After your visit"
      lead="How to look after yourself once you are home."
    >
      <div className="min-h-80">
        {token && <Advice key={token} token={token} />}
        {token === '' && <p>Please open the whole link from your message.</p>}
      </div>
      <p className="leading-snug">
        If your practitioner told you something different, follow that. If anything worries you, ask
        us. In an emergency, call 112.
      </p>
      {children}
    </OutcomeFrame>
  )
}
