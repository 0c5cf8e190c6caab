import Link from 'next/link'
import { button } from '@/ui/controls/button'

interface NotFoundScreenProps {
  title?: string
  description?: string
}

export function NotFoundScreen({
  title = 'Oops! Page not found',
  description = 'There is nothing at this address. The link may be old, or a letter may have gone astray.',
}: NotFoundScreenProps) {
  return (
    <div className="page-width max-w-xl! py-12 text-center sm:py-20">
      <img
        src="/illustrations/not-found.svg"
        alt=""
        width={800}
        height={800}
        loading="lazy"
        className="mx-auto aspect-4/5 w-40 bg-moss object-cover arch sm:w-52"
      />
      <h1 className="mt-8 text-title">{title}</h1>
      <p className="mt-4 text-muted">{description}</p>
      <div className="mt-8 flex flex-wrap justify-center gap-3">
        <Link href="/" className={button()}>
          Return to Home
        </Link>
        <Link href="/services" className={button('outline')}>
          See our services
        </Link>
      </div>
    </div>
  )
}
