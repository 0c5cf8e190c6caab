import clsx from 'clsx'
import { ArrowLeft, ArrowRight } from 'lucide-react'
import Link from 'next/link'
import type { ReactNode } from 'react'
import { pageWindow } from './page-window'
import { PendingPage } from './pending-page'

const STEP = 'flex min-h-11 items-center gap-2 font-semibold text-forest'

interface PaginationProps {
  page: number
  totalPages: number
  pathOf: (page: number) => string
}

export function Pagination({ page, totalPages, pathOf }: PaginationProps) {
  if (totalPages < 2) return null
  const step = (to: number, rel: string, label: ReactNode) =>
    to < 1 || to > totalPages ? (
      <span role="link" aria-disabled className={clsx(STEP, 'opacity-45')}>
        {label}
      </span>
    ) : (
      <Link
        href={pathOf(to)}
        rel={rel}
        className={clsx(STEP, 'underline-offset-4 hover:underline')}
      >
        {label}
        <PendingPage shape="list" />
      </Link>
    )
  return (
    <nav
      aria-label="Pagination"
      className="mt-14 flex flex-wrap items-center justify-between gap-x-10 gap-y-3 sm:mt-20 sm:justify-center"
    >
      {step(
        page - 1,
        'prev',
        <>
          <ArrowLeft aria-hidden size={18} />
          Previous
        </>,
      )}
      <ol className="flex justify-center gap-2 max-sm:order-first max-sm:w-full">
        {pageWindow(page, totalPages).map((number) => (
          <li key={number}>
            <Link
              href={pathOf(number)}
              aria-label={`Page ${number}`}
              aria-current={number === page ? 'page' : undefined}
              className={clsx(
                'grid h-11 min-w-11 place-items-center rounded-full px-2 font-semibold',
                number === page
                  ? 'bg-forest text-white'
                  : 'border border-forest/30 text-forest hover:bg-sage',
              )}
            >
              {number}
              <PendingPage shape="list" />
            </Link>
          </li>
        ))}
      </ol>
      {step(
        page + 1,
        'next',
        <>
          Next
          <ArrowRight aria-hidden size={18} />
        </>,
      )}
    </nav>
  )
}
