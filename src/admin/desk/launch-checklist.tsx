import { ActionButton } from '@/admin/action-button'
import type { Checklist } from '@/server/desk/read-checklist'
import { Item } from './attention-parts'

export function LaunchChecklist({
  checklist: { faults, reviews, reviewed },
}: {
  checklist: Checklist
}) {
  return (
    <section className="desk-section">
      <h2>Launch checklist</h2>
      <p className="quiet">This tab goes away when everything is done.</p>
      {faults.map((fault) => (
        <Item key={fault} text={fault} />
      ))}
      {reviews.map(({ key, text }) => (
        <Item key={key} text={text}>
          <ActionButton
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
