import { ActionButton } from '@/admin/action-button'
import { VisitBill } from '@/admin/bills/visit-bill'
import { Dialog } from '@/admin/desk/dialog'
import { PaymentPanel } from '@/admin/money/desk-payments'
import { ASK_ABOUT_LINK } from '@/admin/money/fee-request'
import { PatientAlert } from '@/admin/patients/patient-alert'
import { describeMoney } from '@/domain/appointments/desk'
import { formatDay } from '@/domain/clinic-time'
import { isRefunding } from '@/domain/money/fee'
import { formatPaise } from '@/domain/money/paise'
import { BlockForm } from './block-form'
import type { DiaryProps, Open, Opened } from '@/admin/diary/diary-types'
import { GapForms } from './gap-forms'
import { formatSpan } from '@/admin/diary/geometry'
import { MoveForm } from './move-form'
import { VisitDetails } from './visit-details'

interface DialogsProps extends DiaryProps {
  opened: Opened
  open: Open
}

function contentOf({ opened, open, days, team, now, startEvery, sender }: DialogsProps) {
  const onDone = () => open(null)
  if (opened.kind === 'move')
    return {
      title: `Move ${opened.visit.fullName}`,
      body: (
        <>
          <PatientAlert alert={opened.visit.alert} />
          <MoveForm visit={opened.visit} dropped={opened.to} {...{ team, now, onDone }} />
        </>
      ),
    }
  if ('at' in opened) {
    const day = days.find(({ date }) => date === opened.at.date)
    const Form = opened.kind === 'gap' ? GapForms : BlockForm
    return (
      day && {
        title: formatDay(day.date),
        body: <Form at={opened.at} {...{ day, team, startEvery, sender, onDone }} />,
      }
    )
  }
  if (opened.kind === 'block') {
    const { id, date, practitioner, reason } = opened.block
    const whose = practitioner
      ? team.find((each) => each.id === practitioner)?.name
      : 'The whole clinic'
    return {
      title: 'Blocked time',
      body: (
        <>
          <p>{`${formatDay(date)}, ${formatSpan(opened.block)}`}</p>
          <p dir="auto">{[whose, reason].filter(Boolean).join(' · ')}</p>
          <div className="actions">
            <ActionButton
              calls={[{ method: 'DELETE', path: `time-blocks/${id}` }]}
              done="The block is removed"
              failed="Failed to remove the block"
              onDone={onDone}
            >
              Remove the block
            </ActionButton>
          </div>
        </>
      ),
    }
  }

  const visit = days.flatMap(({ visits }) => visits).find(({ id }) => id === opened.id)
  if (!visit) return undefined
  if (opened.kind === 'visit')
    return {
      title: visit.fullName,
      body: <VisitDetails {...{ visit, sender, open }} today={now.date} />,
    }
  if (opened.kind === 'bill')
    return {
      title: `Bill for ${visit.fullName}`,
      body: (
        <VisitBill
          {...{ visit, onDone }}
          other={opened.other}
          onShow={(other) => open({ kind: 'bill', id: visit.id, other })}
          onNoBill={() => open({ kind: 'payment', id: visit.id })}
        />
      ),
    }
  const price = visit.pricePaise !== null && `${visit.service}: ${formatPaise(visit.pricePaise)}`
  return {
    title: `Paid at the desk by ${visit.fullName}`,
    body: (
      <>
        <PatientAlert alert={visit.alert} />
        <p className="quiet">{[price, describeMoney(visit)].filter(Boolean).join(' · ')}</p>
        {visit.feeRequest && <p className="desk-note">{ASK_ABOUT_LINK}</p>}
        <PaymentPanel
          appointmentId={visit.id}
          feeUnpaid={!visit.fee || isRefunding(visit.fee.state)}
          onDone={onDone}
        />
      </>
    ),
  }
}

export function DiaryDialogs(props: DialogsProps) {
  const { title, body } = contentOf(props) ?? {
    title: 'No longer here',
    body: <p>It has been moved or deleted, or the diary has gone to another day.</p>,
  }
  return (
    <Dialog key={props.opened.kind} title={title} onClose={() => props.open(null)}>
      {body}
    </Dialog>
  )
}
