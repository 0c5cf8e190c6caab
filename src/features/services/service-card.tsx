import clsx from 'clsx'
import { ArrowRight } from 'lucide-react'
import Link from 'next/link'
import type { ServicePage } from '@/domain/catalogue/service-page'
import { BookServiceLink } from '@/ui/clinic/book-service-link'
import { Picture } from '@/ui/layout/picture'

interface ServiceCardProps {
  service: ServicePage
  /** A wide picture above the words, in place of a small arch beside them. */
  large: boolean
}

export function ServiceCard({ service, large }: ServiceCardProps) {
  const { slug, path, label, summary, duration, picture } = service
  return (
    <li
      id={slug}
      className={clsx(
        'relative grid content-start gap-x-5 sm:gap-x-7',
        large
          ? 'gap-y-5 pb-10 md:col-span-2'
          : 'grid-cols-[5rem_1fr] border-t border-brass/40 py-7 sm:grid-cols-[8rem_1fr] md:col-span-3',
      )}
    >
      <Picture
        {...picture}
        frame={large ? 1 : undefined}
        sizes={large ? undefined : '8rem'}
        className={
          large ? 'aspect-4/3 rounded-2xl object-[50%_60%] md:aspect-square' : 'aspect-4/5 arch'
        }
      />
      <div className="wrap-anywhere">
        <h3 className={large ? 'text-2xl xl:text-3xl' : 'text-xl sm:text-2xl'}>{label}</h3>
        <p className="mt-1 text-sm font-semibold text-brass-ink">{duration}</p>
        <p className="mt-2 text-muted">{summary}</p>
        <Link
          href={path}
          className="link mt-2 mr-5 inline-flex items-center gap-1.5 py-1 after:absolute after:inset-0"
        >
          Learn More<span className="sr-only"> about {label}</span>
          <ArrowRight aria-hidden size={18} />
        </Link>
        <BookServiceLink service={service} />
      </div>
    </li>
  )
}
