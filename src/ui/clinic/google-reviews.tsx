import { ArrowUpRight } from 'lucide-react'
import type { ClinicView } from '@/domain/clinic'
import { button } from '@/ui/controls/button'

export function GoogleReviews({ clinic: { reviewsUrl } }: { clinic: ClinicView }) {
  if (!reviewsUrl) return null
  return (
    <section aria-label="Reviews" className="bg-sage">
      <div className="page-width flex flex-wrap items-center justify-between gap-x-8 gap-y-4 py-8">
        <p className="font-display text-xl text-forest sm:text-2xl">What patients say on Google</p>
        <a href={reviewsUrl} target="_blank" rel="noreferrer" className={button('outline')}>
          Read our Google reviews
          <ArrowUpRight aria-hidden size={18} />
        </a>
      </div>
    </section>
  )
}
