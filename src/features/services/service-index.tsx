import clsx from 'clsx'
import Link from 'next/link'
import type { ServicePage } from '@/domain/catalogue/service-page'
import { Picture } from '@/ui/layout/picture'

interface ServiceIndexProps {
  services: ServicePage[]
  className?: string
}

export function ServiceIndex({ services, className }: ServiceIndexProps) {
  return (
    <ul className={clsx('grid', className)}>
      {services.map(({ id, path, label, duration, picture }) => (
        <li key={id} className="border-t border-line">
          <Link href={path} prefetch={false} className="group flex items-center gap-4 py-3">
            <span className="w-13 shrink-0">
              <Picture {...picture} sizes="4rem" className="aspect-4/5 arch" />
            </span>
            <span className="wrap-anywhere">
              <span className="block font-display text-lg leading-snug text-forest decoration-brass underline-offset-4 group-hover:underline">
                {label}
              </span>
              <span className="block text-sm text-muted">{duration}</span>
            </span>
          </Link>
        </li>
      ))}
    </ul>
  )
}
