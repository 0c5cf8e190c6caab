import { indexBy } from './rows'

/** How each kind's subject begins, and its template. */
const NEWS = {
  confirmed: ['Confirmed', 'visit_confirmed'],
  'paid-without-seat': ['Your payment arrived', 'visit_not_booked'],
  moved: ['Moved', 'visit_moved'],
  cancelled: ['Cancelled', 'visit_cancelled'],
  refunded: ['Refunded', 'fee_refunded'],
}
export const OFFER = { subject: 'A time is free', template: 'waitlist_offer' }

/** A mail may arrive twice, under one id, if its sender dies before noting that it went. */
export const lettersIn = (inbox) =>
  indexBy(new Map(inbox.map((each) => [each.messageId, each])).values(), ({ to }) => to)

const kindOf = (subject) =>
  Object.keys(NEWS).find((kind) => subject.startsWith(NEWS[kind][0])) ?? subject

export function auditMessages({ outbox, inbox, phones }, { patients }, same) {
  const arrived = new Set(inbox.map(({ messageId }) => messageId.slice(1, 25)))
  const lost = outbox.filter(({ _id, channel }) => !channel && !arrived.has(_id))
  same('Mail that never arrived', lost.length, 0)
  same(
    'WhatsApp messages sent twice',
    phones.length - new Set(phones.map(({ row }) => row)).size,
    0,
  )

  const lettersTo = lettersIn(inbox)
  const [rowsTo, onPhone] = [outbox, phones].map((all) =>
    indexBy(
      all.filter(({ template }) => template && template !== OFFER.template),
      ({ to }) => to,
    ),
  )
  const onDeskList = new Set(outbox.map(({ insteadOf }) => insteadOf))

  for (const { fullName, email, phone, whatsapp, visit, status, news: heard } of patients) {
    const news = status ? heard : [visit.status === 'pending' ? 'paid-without-seat' : 'confirmed']
    if (email)
      same(
        `${fullName}’s mail`,
        lettersTo(email).flatMap(({ subject }) =>
          subject.startsWith(OFFER.subject) ? [] : kindOf(subject),
        ),
        news,
      )

    const [rows, received] = [rowsTo(phone), onPhone(phone).map(({ row }) => row)]
    same(
      `${fullName}’s WhatsApp messages`,
      rows.map(({ template }) => template),
      whatsapp ? news.map((kind) => NEWS[kind][1]) : [],
    )
    same(
      `The order on ${fullName}’s phone`,
      received,
      rows.flatMap(({ _id }) => (received.includes(_id) ? _id : [])),
    )
    // One whose fate is unknown is never resent. Mail went beside it, or the desk has the latest news.
    const isCovered = (row) =>
      !row.sendAt &&
      ['unconfirmed', 'failed'].includes(row.status) &&
      (!!email || (row === rows.at(-1) ? onDeskList.has(row._id) : row.fellBack))
    same(
      `News that never reached ${fullName}`,
      rows.flatMap((row) => (received.includes(row._id) || isCovered(row) ? [] : row.kind)),
      [],
    )
  }
}
