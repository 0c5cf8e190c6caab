import { toast } from '@payloadcms/ui'
import { useState } from 'react'
import { ActionButton } from '@/admin/action-button'
import { whatsAppLink } from '@/domain/clinic'
import type { DeskBill } from '@/domain/money/bill-view'

const copy = (link: string) =>
  navigator.clipboard.writeText(link).then(
    () => toast.success('Link copied'),
    () => toast.error('The link could not be copied. Select it, and copy it by hand.'),
  )

export function SendBill({ bill, onChange }: { bill: DeskBill; onChange: () => void }) {
  const { id, link, phone, number, supplier, voidedOn } = bill
  const [to, setTo] = useState(bill.email ?? '')
  // A new field after each mail, so that closing the dialog does not count the address as unsaved.
  const [mailed, setMailed] = useState(0)
  function onMailed() {
    setMailed(mailed + 1)
    onChange()
  }
  const post = (path: string, more = {}) => [
    { method: 'POST', path: `bills/${path}`, data: { id, ...more } },
  ]
  return (
    <div className="quick-form bill-send">
      {!voidedOn && (
        <div className="actions">
          <input
            key={mailed}
            type="email"
            aria-label="E-mail address"
            placeholder="E-mail address"
            value={to}
            onChange={({ target }) => setTo(target.value)}
          />
          <ActionButton
            calls={post('mail', { to })}
            done="The e-mail is on its way"
            failed="Failed to e-mail the bill"
            onDone={onMailed}
          >
            E-mail it
          </ActionButton>
        </div>
      )}
      {link ? (
        <>
          <input
            readOnly
            aria-label="Private link"
            value={link}
            onFocus={({ target }) => target.select()}
          />
          <div className="actions">
            {phone && !voidedOn && (
              <a
                href={whatsAppLink(phone, `Your bill ${number} from ${supplier.name}: ${link}`)}
                target="_blank"
                rel="noreferrer"
              >
                WhatsApp it
              </a>
            )}
            <button type="button" onClick={() => void copy(link)}>
              Copy the link
            </button>
            <ActionButton
              className="danger"
              calls={post('withdraw')}
              ask="Withdraw the link? It will stop working for everyone who has it."
              done="The link no longer works"
              onDone={onChange}
            >
              Withdraw the link
            </ActionButton>
          </div>
          <p className="quiet">Anyone who has the link can read this bill, and nothing else.</p>
        </>
      ) : (
        !voidedOn && (
          <div className="actions">
            <ActionButton calls={post('share')} done="The link is ready" onDone={onChange}>
              Make a private link, for WhatsApp
            </ActionButton>
          </div>
        )
      )}
    </div>
  )
}
