import { Moon } from 'lucide-react'

export const SunnahMark = ({ day }: { day: number | null }) =>
  day !== null && (
    <span className="diary-sunnah" title={`Day ${day} of the lunar month`}>
      <Moon aria-hidden size={13} />
      <span>Sunnah day</span>
    </span>
  )
