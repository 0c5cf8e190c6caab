'use client'

import { use } from 'react'
import { button } from '@/ui/controls/button'
import { ClinicPhoneContext } from './clinic-phone'

export function ErrorScreen({ retry }: { retry: () => void }) {
  const phone = use(ClinicPhoneContext)
  return (
    <div className="page-width max-w-2xl! py-20 text-center sm:py-32">
      <img src="/illustrations/sprig.svg" alt="" width={160} height={40} className="mx-auto" />
      <h1 className="mt-6 text-title">This page did not load</h1>
      <p className="mt-4 text-muted">
        Something went wrong on our side. Please try again in a moment
        {phone && ', or call us and we will help you on the phone'}. If you have just paid, please
        do not pay again.
      </p>
      <div className="mt-8 flex flex-wrap justify-center gap-3">
        <button type="button" onClick={retry} className={button()}>
          Try again
        </button>
        {phone && (
          <a href={`tel:${phone.e164}`} className={button('outline')}>
            Call {phone.display}
          </a>
        )}
      </div>
    </div>
  )
}
