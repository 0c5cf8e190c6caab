import type { Sender } from '@/content/whatsapp/desk'
import type { DiaryVisit } from '@/domain/appointments/desk'
import type { Destination } from '@/domain/appointments/move'
import type { PractitionerChoice } from '@/domain/schedule/practitioner'
import type { Slot } from '@/domain/schedule/timetable'
import type { DeskDay } from '@/server/desk/diary/read-desk-days'

export type DiaryDay = DeskDay & { sunnahDay: number | null }

export interface DiaryProps {
  /** One, or a week of them. */
  days: DiaryDay[]
  /** The practitioners in service. */
  team: PractitionerChoice[]
  /** The id of the practitioner who is signed in. */
  own?: string
  now: Slot
  startEvery: number
  sender: Sender
}

/** The one dialog that is open. It outlives what was pressed, which a refresh may take away. */
export type Opened =
  | { kind: 'visit' | 'bill' | 'payment'; id: string; other?: string }
  | { kind: 'move'; visit: DiaryVisit; to: Destination }
  | { kind: 'gap' | 'new-block'; at: Destination }
  | { kind: 'block'; block: DeskDay['blocks'][number] }

export type Open = (dialog: Opened | null) => void
