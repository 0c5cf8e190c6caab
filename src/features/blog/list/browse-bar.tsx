import clsx from 'clsx'
import { Search } from 'lucide-react'
import Link from 'next/link'
import { isPostCategory, POST_CATEGORIES } from '@/domain/posts/post'
import { listPath, SEARCH_PATH } from '@/features/blog/blog-paths'
import { PendingPage } from './pending-page'

const SHELVES = [
  { href: listPath(), label: 'All' },
  ...Object.entries(POST_CATEGORIES).flatMap(([category, label]) =>
    isPostCategory(category) ? { href: listPath(category), label } : [],
  ),
]

export function BrowseBar({ current, query }: { current: string; query?: string }) {
  return (
    <div className="mb-8 flex flex-col gap-x-8 gap-y-4 sm:mb-12 lg:flex-row-reverse lg:items-center lg:justify-between">
      <form role="search" action={SEARCH_PATH} className="relative lg:w-72">
        <input
          type="search"
          name="q"
          aria-label="Search the blog"
          placeholder="Search the blog"
          defaultValue={query}
          maxLength={200}
          dir="auto"
          className="control rounded-full pr-13 pl-5 placeholder:text-muted"
        />
        <button
          aria-label="Search"
          className="absolute inset-y-1 right-1 grid w-10 place-items-center rounded-full bg-leaf text-white hover:bg-forest"
        >
          <Search aria-hidden size={18} />
        </button>
      </form>
      <nav aria-label="Categories">
        <ul className="flex flex-wrap gap-1.5 sm:gap-2">
          {SHELVES.map(({ href, label }) => (
            <li key={href}>
              <Link
                href={href}
                aria-current={href === current ? 'page' : undefined}
                className={clsx(
                  'flex min-h-10 items-center rounded-full border px-3 text-sm font-semibold sm:px-4',
                  href === current
                    ? 'border-forest bg-forest text-white'
                    : 'border-forest/30 text-forest hover:bg-sage',
                )}
              >
                {label}
                <PendingPage shape="list" />
              </Link>
            </li>
          ))}
        </ul>
      </nav>
    </div>
  )
}
