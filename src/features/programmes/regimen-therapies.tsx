import Link from 'next/link'
import { REGIMEN_THERAPIES } from '@/content/catalogue/greek-regimen'
import type { ClinicView } from '@/domain/clinic'
import { Picture } from '@/ui/layout/picture'

/** The therapies as a row of arch-shaped pictures. */
export function RegimenTherapies({ photos }: Pick<ClinicView, 'photos'>) {
  return (
    <ul className="mt-10 grid grid-cols-2 gap-x-5 gap-y-9 sm:grid-cols-3 xl:grid-cols-6">
      {REGIMEN_THERAPIES.map(({ service, title, english, text }) => (
        <li key={service} className="relative">
          <div className="bg-brass p-px arch">
            <Picture
              name={service}
              photos={photos}
              sizes="(min-width: 40rem) 18rem, 45vw"
              className="aspect-4/5 arch"
            />
          </div>
          <h3 className="mt-4 text-xl">{title}</h3>
          <Link
            href={`/service/${service}`}
            prefetch={false}
            className="link after:absolute after:inset-0"
          >
            {english}
          </Link>
          <p className="mt-1.5 text-[1.0625rem] leading-snug text-muted">{text}</p>
        </li>
      ))}
    </ul>
  )
}
