import { MARK } from '@/domain/brand/brand'
import type { Photo } from '@/domain/catalogue/pictures'

/** The clinic's logo, or the mark that stands in for one. `className` sets its height. */
export function Logo({ logo, className }: { logo: Photo | null; className?: string }) {
  if (logo) {
    const { src, srcSet, width, height } = logo
    return <img {...{ src, srcSet, width, height, className }} sizes="10rem" alt="" />
  }
  return (
    <svg viewBox="0 0 32 40" aria-hidden className={className}>
      <path d={MARK.arch} fill="currentColor" />
      <path d={MARK.sprig} className="fill-brass-light in-[.on-dark]:fill-forest" />
    </svg>
  )
}
