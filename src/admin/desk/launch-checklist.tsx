import { Link } from '@payloadcms/ui'
import { ActionButton } from '@/admin/action-button'
import { SettlePrices } from '@/admin/catalogue/settle-prices'
import type { NavLink } from '@/content/navigation'
import type { Checklist } from '@/server/desk/read-checklist'
import { Item } from './attention-parts'

/** The site's own pages open in a new tab, so that the checklist stays. */
const toLink = ({ href, label }: NavLink) =>
  href.startsWith('/admin') ? (
    <Link key={href} href={href} prefetch={false}>
      {label}
    </Link>
  ) : (
    <a key={href} href={href} target="_blank">
      {label}
    </a>
  )

export function LaunchChecklist({
  checklist: { faults, pricePairs, reviews, reviewed },
}: {
  checklist: Checklist
}) {
  return (
    <section className="desk-section">
      <h2>Launch checklist</h2>
      <p className="quiet">This tab goes away when everything is done.</p>
      {faults.map(({ text, links }) => (
        <Item key={text} text={text}>
          {links.map(toLink)}
        </Item>
      ))}
      {pricePairs.map((pair) => (
        <SettlePrices key={pair.chart.id} pair={pair} />
      ))}
      {reviews.map(({ key, text, links }) => (
        <Item key={key} text={text}>
          {links.map(toLink)}
          <ActionButton
            className="main"
            calls={[
              {
                method: 'POST',
                path: 'globals/clinic',
                data: { launchReviewed: [...reviewed, key] },
              },
            ]}
            done="Ticked off"
          >
            Reviewed
          </ActionButton>
        </Item>
      ))}
    </section>
  )
}
