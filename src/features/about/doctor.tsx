import { linesOf } from '@/domain/catalogue/copy'
import type { ClinicView } from '@/domain/clinic'
import type { PageCopy } from '@/domain/pages/pages'
import { MarkedList } from '@/ui/layout/marked-list'
import { FramedPhoto } from '@/ui/layout/picture'
import { Section } from '@/ui/layout/section'
import { CopyHeading } from '@/ui/pages/copy'

export function Doctor({
  doctor,
  copy,
}: Pick<ClinicView, 'doctor'> & { copy: PageCopy<'about'>['doctor'] }) {
  const specialisations = linesOf(copy.specialisations)
  const { photo } = doctor
  return (
    <Section tone="forest" className="grid items-center gap-x-20 gap-y-10 md:grid-cols-[2fr_3fr]">
      <div className="mx-auto w-full max-w-64 bg-brass p-0.5 arch md:max-w-sm">
        {photo ? (
          <FramedPhoto
            photo={photo}
            sizes="(min-width: 48rem) 24rem, 16rem"
            className="aspect-4/5 arch"
          />
        ) : (
          <p className="flex aspect-4/5 flex-col items-center justify-center bg-forest-deep pt-12 arch">
            <span className="font-display text-7xl text-brass-light lg:text-9xl">
              {doctor.yearsOfExperience}+
            </span>
            <span className="eyebrow mt-2">years of experience</span>
            <img
              src="/illustrations/sprig.svg"
              alt=""
              width={160}
              height={40}
              loading="lazy"
              className="mt-5"
            />
          </p>
        )}
      </div>
      <div>
        <CopyHeading of={{ ...copy, title: doctor.name ?? 'Our doctor' }} />
        <dl className="mt-6 flex flex-wrap gap-x-12 gap-y-3 border-y border-ivory/20 py-4">
          <div>
            <dt className="text-sm">Qualifications</dt>
            <dd className="font-semibold text-ivory">{doctor.qualifications}</dd>
          </div>
          {doctor.registration && (
            <div>
              <dt className="text-sm">Practitioner registration</dt>
              <dd className="font-semibold text-ivory">{doctor.registration}</dd>
            </div>
          )}
        </dl>
        {specialisations.length > 0 && (
          <>
            <h3 className="mt-7 text-xl">Specialisations</h3>
            <MarkedList items={specialisations} className="mt-4 gap-x-6 lg:grid-cols-2" />
          </>
        )}
      </div>
    </Section>
  )
}
