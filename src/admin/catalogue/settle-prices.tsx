'use client'

import { ActionButton } from '@/admin/action-button'
import { QuickForm } from '@/admin/appointments/quick-form'
import { Item } from '@/admin/desk/attention-parts'
import { Popup } from '@/admin/desk/popup'
import { callRest } from '@/admin/use-action'
import { MAX_LENGTH } from '@/domain/fields'
import { formatPaise } from '@/domain/money/paise'
import type { PricePair } from '@/server/catalogue/price-pairs'

const SETTLE = 'services/settle-price'

export function SettlePrices({ pair: { page, chart } }: { pair: PricePair }) {
  const [onPage, onChart] = [formatPaise(page.pricePaise), formatPaise(chart.pricePaise)]
  const steam = page.withSteamPaise ?? chart.withSteamPaise
  const steamStays = steam ? ` With steam it stays ${formatPaise(steam)}.` : ''
  const names = [
    { name: 'pageLabel', label: `Name of the one at ${onPage}`, now: page.label },
    { name: 'chartLabel', label: `Name of the one at ${onChart}`, now: chart.label },
  ]
  return (
    <Item
      text={`One therapy has two prices: “${page.label}” is ${onPage} on its page, and “${chart.label}” is ${onChart} on the price chart. Which do you charge?`}
    >
      {[page, chart].map(({ pricePaise }) => (
        <ActionButton
          key={pricePaise}
          calls={[{ method: 'POST', path: SETTLE, data: { id: page.id, pricePaise } }]}
          ask={`“${page.label}” will be ${formatPaise(pricePaise)} on its page and on the chart, where it replaces “${chart.label}”.${steamStays}`}
          done={`${page.label} is ${formatPaise(pricePaise)} everywhere`}
        >
          Charge {formatPaise(pricePaise)}
        </ActionButton>
      ))}
      <Popup label="Keep both" title="Give them names that tell them apart">
        {(close) => (
          <QuickForm
            save={(labels) => callRest('POST', SETTLE, { id: page.id, ...labels })}
            label="Publish both"
            done="Both are kept"
            failed="Nothing was changed"
            onDone={close}
          >
            {names.map(({ name, label, now }) => (
              <label key={name}>
                {label}
                <input name={name} required maxLength={MAX_LENGTH.name} defaultValue={now} />
              </label>
            ))}
          </QuickForm>
        )}
      </Popup>
    </Item>
  )
}
