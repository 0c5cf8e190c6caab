import clsx from 'clsx'
import Link from 'next/link'
import type { Service } from '@/content/catalogue/services'
import type { ClinicView } from '@/domain/clinic'
import { Picture } from '@/ui/layout/picture'

interface ServiceIndexProps {
  services: Service[]
  photos: ClinicView['photos']
  className?: string
}

export function ServiceIndex({ services, photos, className }: ServiceIndexProps) {
  return (
    <ul className={clsx('grid', className)}>
      {services.map(({ id, path, title, duration }) => (
        <li key={id} className="border-t border-line">
          <Link href={path} prefetch={false} className="group flex items-center gap-4 py-3">
            <span className="w-13 shrink-0">
              <Picture name={id} photos={photos} sizes="4rem" className="aspect-4/5 arch" />
            </span>
            <span>
              <span className="block font-display text-lg leading-snug text-forest decoration-brass underline-offset-4 group-hover:underline">
                {title}
              </span>
              <span className="block text-sm text-muted">{duration}</span>
            </span>
          </Link>
        </li>
      ))}
    </ul>
  )
}
