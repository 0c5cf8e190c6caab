'use client'

import { useState } from 'react'
import { QuickForm } from '@/admin/appointments/quick-form'
import { Dialog } from '@/admin/desk/dialog'
import { Tick } from '@/admin/diary/dialogs/form-parts'
import { callRest } from '@/admin/use-action'
import { formatShortDay } from '@/domain/clinic-time'

interface AddToWaitlistProps {
  date: string
  today: string
  /** The next ones. Empty if no service marks them. */
  sunnahDates: string[]
  services: string[]
  team: { id: string; name: string }[]
  offersWoman: boolean
  /** The words to agree to. Null if the clinic sends no WhatsApp messages. */
  consent: string | null
}

export function AddToWaitlist(props: AddToWaitlistProps) {
  const { date, today, sunnahDates, services, team, offersWoman, consent } = props
  const [open, setOpen] = useState(false)
  const [forSunnah, setForSunnah] = useState(false)
  function close() {
    setOpen(false)
    setForSunnah(false)
  }
  return (
    <>
      <div className="actions">
        <button type="button" className="main" onClick={() => setOpen(true)}>
          Add someone
        </button>
      </div>
      {open && (
        <Dialog title="Add to the wait-list" onClose={close}>
          <QuickForm
            label="Add to the wait-list"
            done="Added to the wait-list"
            failed="Failed to add them"
            onDone={close}
            save={({ practitioner, whatsapp, ...typed }) =>
              callRest('POST', 'waitlist', {
                ...typed,
                ...(forSunnah && { date: sunnahDates[0], otherDates: sunnahDates.slice(1) }),
                practitioner: practitioner || null,
                whatsapp: !!whatsapp,
              })
            }
          >
            <label>
              Name
              <input name="fullName" required autoComplete="off" dir="auto" />
            </label>
            <label>
              Phone
              <input name="phone" type="tel" required autoComplete="off" />
            </label>
            <label>
              Email (optional)
              <input name="email" type="email" autoComplete="off" />
            </label>
            <label>
              Service
              <select name="service" required>
                <option value="">Choose a service</option>
                {services.map((label) => (
                  <option key={label}>{label}</option>
                ))}
              </select>
            </label>
            {(offersWoman || team.length > 0) && (
              <label>
                Asked for
                <select name="practitioner">
                  <option value="">Anyone</option>
                  {offersWoman && <option value="woman">A woman</option>}
                  {team.length > 0 && <option value="man">A man</option>}
                  {team.map(({ id, name }) => (
                    <option key={id} value={id}>
                      {name}
                    </option>
                  ))}
                </select>
              </label>
            )}
            <label>
              Day
              <input
                name="date"
                type="date"
                required
                min={today}
                defaultValue={date}
                disabled={forSunnah}
              />
            </label>
            {sunnahDates.length > 0 && (
              <label className="tick">
                <input type="checkbox" onChange={({ target }) => setForSunnah(target.checked)} />
                The next Sunnah days instead: {sunnahDates.map(formatShortDay).join(', ')}
              </label>
            )}
            {consent && <Tick name="whatsapp">{`They agreed: “${consent}”`}</Tick>}
          </QuickForm>
        </Dialog>
      )}
    </>
  )
}
