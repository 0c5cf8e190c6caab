import { useState } from 'react'
import type { Sender } from '@/content/whatsapp/desk'
import type { Destination } from '@/domain/appointments/move'
import type { PractitionerChoice } from '@/domain/schedule/practitioner'
import { BlockForm } from './block-form'
import { BookForm } from './book-form'
import type { DiaryDay } from '@/admin/diary/diary-types'
import { FeeAsked, type BookedWithFee } from './fee-asked'

export interface GapProps {
  at: Destination
  day: DiaryDay
  team: PractitionerChoice[]
  startEvery: number
  sender: Sender
  onDone: () => void
}

/** Both forms stay mounted, so that changing one's mind loses nothing typed. */
export function GapForms(props: GapProps) {
  const [blocking, setBlocking] = useState(false)
  const [asked, setAsked] = useState<BookedWithFee>()
  if (asked) return <FeeAsked visit={asked} sender={props.sender} />
  return (
    <>
      <div hidden={blocking}>
        <BookForm {...props} onAsked={setAsked} />
      </div>
      <div hidden={!blocking}>
        <BlockForm {...props} />
      </div>
      <button type="button" className="diary-switch" onClick={() => setBlocking(!blocking)}>
        {blocking ? 'Book a visit instead' : 'Block time instead'}
      </button>
    </>
  )
}
