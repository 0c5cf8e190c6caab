import { Plus } from 'lucide-react'
import type { Point } from '@/content/catalogue/therapy-copy'

export function Questions({ questions }: { questions: Point[] }) {
  return (
    <div className="divide-y divide-brass/40 border-y border-brass/40 wrap-anywhere">
      {questions.map(({ title, text }, index) => (
        <details key={index} className="group">
          <summary className="flex list-none items-start justify-between gap-5 py-5 font-display text-lg leading-snug text-forest sm:text-xl [&::-webkit-details-marker]:hidden">
            {title}
            <Plus
              aria-hidden
              size={22}
              className="mt-1 shrink-0 text-brass-ink transition-transform group-open:rotate-45"
            />
          </summary>
          <p className="max-w-xl pb-6 text-muted">{text}</p>
        </details>
      ))}
    </div>
  )
}
