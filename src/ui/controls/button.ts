import clsx from 'clsx'

const VARIANTS = {
  primary: 'bg-leaf text-white hover:bg-forest',
  outline:
    'border border-forest/45 text-forest hover:bg-sage in-[.on-dark]:border-ivory/50 in-[.on-dark]:text-ivory in-[.on-dark]:hover:bg-ivory/10',
  /** The main action on a dark band. */
  light: 'bg-ivory text-forest hover:bg-brass-light',
}

/** Classes that make a link or a <button> look like a button. */
export function button(variant: keyof typeof VARIANTS = 'primary', extra?: string) {
  return clsx(
    'inline-flex min-h-12 items-center justify-center gap-2 rounded-full px-6 py-2 text-center leading-tight font-semibold transition-colors disabled:opacity-70',
    VARIANTS[variant],
    extra,
  )
}
