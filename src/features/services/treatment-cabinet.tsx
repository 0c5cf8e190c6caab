import clsx from 'clsx'
import { ArrowRight } from 'lucide-react'
import Link from 'next/link'
import { describeChoice, labelKey } from '@/domain/catalogue/service'
import type { Treatment } from '@/domain/pages/pages'
import { TreatmentFilter } from './treatment-filter'

const LABEL_COLOURS = ['bg-blush text-clay', 'bg-sage text-forest', 'bg-parchment text-brass-ink']

function TreatmentCard({ treatment, colours }: { treatment: Treatment; colours?: string }) {
  const { id, title, category, text, service } = treatment
  return (
    <li className="relative -mt-px -ml-px flex flex-col items-start border border-line bg-paper p-5 transition-colors hover:bg-white sm:p-6">
      <h3 className="text-xl">{title}</h3>
      <p className="mt-2 mb-4 text-[1.0625rem] leading-normal text-muted">{text}</p>
      {service && <p className="mb-3 text-sm font-semibold">{describeChoice(service)}</p>}
      <div className="mt-auto flex w-full items-center justify-between gap-2 text-sm">
        <p className={clsx('rounded-sm px-2 py-0.5 font-semibold', colours)}>{category}</p>
        <Link
          href={`/booking?treatment=${id ?? ''}`}
          prefetch={false}
          aria-label={`Book a consultation: ${title}`}
          className="link flex items-center gap-1 py-1 after:absolute after:inset-0"
        >
          Book
          <ArrowRight aria-hidden size={16} />
        </Link>
      </div>
    </li>
  )
}

/** A category is typed on each card, so case and spacing may differ. A draft's may be empty. */
const isSame = (one: string | null, other: string | null) =>
  labelKey(one ?? '') === labelKey(other ?? '')

interface TreatmentCabinetProps {
  treatments: Treatment[]
  className?: string
}

/** A grid of treatment cards with no gaps, styled as a cabinet's drawers. */
export function TreatmentCabinet({ treatments, className }: TreatmentCabinetProps) {
  const categories = treatments
    .map(({ category }) => category)
    .filter((category, index, all) => all.findIndex((each) => isSame(each, category)) === index)
  const groups = categories.map((category, index) => ({
    category,
    cards: treatments
      .filter((treatment) => isSame(treatment.category, category))
      .map((treatment) => (
        <TreatmentCard
          key={treatment.id}
          treatment={treatment}
          colours={LABEL_COLOURS[index % LABEL_COLOURS.length]}
        />
      )),
  }))
  return <TreatmentFilter groups={groups} listClassName={clsx('grid sm:grid-cols-2', className)} />
}
