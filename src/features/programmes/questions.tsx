import { Plus } from 'lucide-react'
import type { Question } from '@/content/catalogue/therapy-copy'

export function Questions({ questions }: { questions: Question[] }) {
  return (
    <div className="divide-y divide-brass/40 border-y border-brass/40">
      {questions.map(({ question, answer }) => (
        <details key={question} className="group">
          <summary className="flex list-none items-start justify-between gap-5 py-5 font-display text-lg leading-snug text-forest sm:text-xl [&::-webkit-details-marker]:hidden">
            {question}
            <Plus
              aria-hidden
              size={22}
              className="mt-1 shrink-0 text-brass-ink transition-transform group-open:rotate-45"
            />
          </summary>
          <p className="max-w-xl pb-6 text-muted">{answer}</p>
        </details>
      ))}
    </div>
  )
}
