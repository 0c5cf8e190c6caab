import clsx from 'clsx'
import Link from 'next/link'
import { isWordmark } from '@/domain/brand/brand'
import type { ClinicView } from '@/domain/clinic'
import { Logo } from '@/ui/clinic/logo'

/** A longer name is set smaller, and wraps. It is never cut. */
function nameSize({ length }: string) {
  if (length <= 14) return 'text-2xl/7'
  return length <= 40
    ? 'text-[1.0625rem]/5 sm:max-lg:text-xl xl:text-xl'
    : 'text-sm/4.5 xl:text-base/5'
}

/** The header's link to the home page. */
export function Masthead({ clinic: { name, tagline, brand } }: { clinic: ClinicView }) {
  const isCrowded = name.length > 36 || tagline.length > 36
  const wordmark = brand.logo && isWordmark(brand.logo)
  return (
    <Link href="/" prefetch={false} className="flex min-w-0 items-center gap-2.5 text-forest">
      <Logo
        logo={brand.logo}
        className={clsx(
          'w-auto object-contain object-left',
          wordmark ? 'h-11 min-w-0 lg:h-14' : 'h-10 shrink-0 lg:h-12',
        )}
      />
      <span className={wordmark ? 'sr-only' : 'wrap-anywhere'}>
        <span className={clsx('block font-display text-balance', nameSize(name))}>{name}</span>
        <span className={clsx('block text-xs/4 text-muted', isCrowded && 'max-xl:hidden')}>
          {tagline}
        </span>
      </span>
    </Link>
  )
}
