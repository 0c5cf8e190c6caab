import Link from 'next/link'
import { howToPay } from '@/content/visit'
import type { PriceGroup, PriceRow } from '@/domain/catalogue/price-chart'
import type { ClinicView } from '@/domain/clinic'
import { formatPaise } from '@/domain/money/paise'

const PRICE = 'py-3 pl-3 text-right font-display text-forest sm:pl-6 sm:text-lg'

function Name({ row: { label, path, bookingHref } }: { row: PriceRow }) {
  return (
    <th scope="row" className="py-3 text-left leading-snug font-normal wrap-anywhere">
      <span className="mr-3">
        {path ? (
          <Link
            href={path}
            prefetch={false}
            className="underline decoration-brass underline-offset-4"
          >
            {label}
          </Link>
        ) : (
          label
        )}
      </span>{' '}
      {bookingHref && (
        <Link href={bookingHref} prefetch={false} className="link inline-block py-1 text-sm">
          Book<span className="sr-only"> {label}</span>
        </Link>
      )}
    </th>
  )
}

function PriceTable({ group: { title, rows } }: { group: PriceGroup }) {
  const withSteam = rows.some((row) => row.withSteamPaise !== null)
  return (
    <table className="w-full">
      <caption className="pb-2 text-left font-display text-xl wrap-anywhere text-forest sm:text-2xl">
        {title}
      </caption>
      <thead className="text-sm leading-tight text-brass-ink">
        <tr className="border-b border-brass align-bottom *:pb-2 *:font-semibold">
          <th scope="col" className="text-left">
            Therapy
          </th>
          <th scope="col" className="text-right">
            Price
          </th>
          {withSteam && (
            <th scope="col" className="pl-3 text-right">
              With steam
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.id} className="border-b border-dotted border-edge/60 align-baseline">
            <Name row={row} />
            <td className={PRICE}>
              {row.pricePaise === null ? 'At the visit' : formatPaise(row.pricePaise)}
            </td>
            {withSteam && (
              <td className={PRICE}>
                {row.withSteamPaise === null ? (
                  <>
                    <span aria-hidden>–</span>
                    <span className="sr-only">Not offered</span>
                  </>
                ) : (
                  formatPaise(row.withSteamPaise)
                )}
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  )
}

function BookByPhone({ phone, rows }: Pick<ClinicView, 'phone'> & { rows: PriceRow[] }) {
  const sessions = rows.filter(({ addOn }) => !addOn)
  const offline = sessions.filter(({ bookingHref }) => !bookingHref)
  if (offline.length === 0) return null
  return (
    <p className="mt-2 text-muted">
      For {offline.length < sessions.length ? 'a session with no Book link' : 'these sessions'},{' '}
      <a href={phone ? `tel:${phone.e164}` : '/contact'} className="link">
        {phone ? 'call us' : 'write to us'}
      </a>
      , or ask when you come for a consultation.
    </p>
  )
}

export function PriceChart({ clinic, groups }: { clinic: ClinicView; groups: PriceGroup[] }) {
  return (
    <div className="-mx-2 border border-brass bg-paper p-1 shadow-lift sm:mx-0 sm:p-1.5">
      <div className="border border-brass/40 px-4 py-8 sm:p-12">
        <img src="/illustrations/sprig.svg" alt="" width={160} height={40} className="mx-auto" />
        <h2 className="mt-2 text-center text-title">Price chart</h2>
        <div className="mt-8 grid items-start gap-x-16 gap-y-10 sm:mt-12 lg:grid-cols-2">
          {groups.map((group) => (
            <PriceTable key={group.title} group={group} />
          ))}
          <div className="self-end bg-parchment p-5 sm:p-6 lg:odd:col-span-2">
            <h3 className="text-xl">How you pay</h3>
            <p className="mt-2 text-muted">
              {howToPay(clinic.feePaise)} We confirm the price with you before starting.
            </p>
            <BookByPhone phone={clinic.phone} rows={groups.flatMap(({ rows }) => rows)} />
          </div>
        </div>
      </div>
    </div>
  )
}
