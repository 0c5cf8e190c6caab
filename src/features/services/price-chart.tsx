import {
  ADD_ON_PRICES,
  MASSAGE_PRICES,
  WET_CUPPING_PRICES,
  type PriceGroup,
} from '@/content/catalogue/price-chart'
import { howToPay } from '@/content/visit'
import { formatPaise } from '@/domain/money/paise'

const PRICE = 'py-3 pl-3 text-right font-display text-forest sm:pl-6 sm:text-lg'

function PriceTable({ group: { title, rows } }: { group: PriceGroup }) {
  const withSteam = rows.some((row) => row.withSteamPaise)
  return (
    <table className="w-full">
      <caption className="pb-2 text-left font-display text-xl text-forest sm:text-2xl">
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
        {rows.map(({ name, paise, withSteamPaise }) => (
          <tr key={name} className="border-b border-dotted border-edge/60 align-baseline">
            <th scope="row" className="py-3 text-left leading-snug font-normal">
              {name}
            </th>
            <td className={PRICE}>{formatPaise(paise)}</td>
            {withSteam && (
              <td className={PRICE}>
                {withSteamPaise ? (
                  formatPaise(withSteamPaise)
                ) : (
                  <>
                    <span aria-hidden>–</span>
                    <span className="sr-only">Not offered</span>
                  </>
                )}
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  )
}

export function PriceChart({ feePaise }: { feePaise: number }) {
  return (
    <div className="-mx-2 border border-brass bg-paper p-1 shadow-lift sm:mx-0 sm:p-1.5">
      <div className="border border-brass/40 px-4 py-8 sm:p-12">
        <img src="/illustrations/sprig.svg" alt="" width={160} height={40} className="mx-auto" />
        <h2 className="mt-2 text-center text-title">Price chart</h2>
        <div className="mt-8 grid items-start gap-x-16 gap-y-10 sm:mt-12 lg:grid-cols-2">
          <PriceTable group={MASSAGE_PRICES} />
          <PriceTable group={WET_CUPPING_PRICES} />
          <PriceTable group={ADD_ON_PRICES} />
          <div className="self-end bg-parchment p-5 sm:p-6">
            <h3 className="text-xl">How you pay</h3>
            <p className="mt-2 text-muted">
              {howToPay(feePaise)} We confirm the price with you before starting.
            </p>
          </div>
        </div>
      </div>
    </div>
  )
}
