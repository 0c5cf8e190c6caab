/** The database, the gateway's books and the inbox, as plain data. */
export async function readRecords({ db, gateway: { books }, mail }) {
  const [appointments, seats, checkouts, outbox] = await Promise.all(
    ['appointments', 'seats', 'checkouts', 'outbox'].map((name) =>
      db.collection(name).find().toArray(),
    ),
  )
  const { payments, refunds } = books
  const inbox = mail.received.map(({ messageId, subject, recipients }) => ({
    messageId,
    subject,
    recipients,
  }))
  const records = { appointments, seats, checkouts, outbox, books: { payments, refunds }, inbox }
  return JSON.parse(JSON.stringify(records))
}

/** Compares the records with one another, and with what each patient was told. Gives each difference. */
export function audit(
  { appointments, seats, checkouts, outbox, books, inbox },
  { patients, seatsPerSlot, refundKeys },
) {
  const ledger = checkouts.flatMap(({ payments }) => payments)
  const differences = []
  const same = (what, found, wanted) => {
    if (JSON.stringify(found) !== JSON.stringify(wanted))
      differences.push(`${what}: ${JSON.stringify(found)}, not ${JSON.stringify(wanted)}`)
  }

  const seated = appointments.filter(({ status }) => status === 'confirmed')
  const place = (id, { date, time }) => `${id} ${date} ${time}`
  same(
    'Seats',
    seats.flatMap((seat) => (seat.appointment ? place(seat.appointment, seat) : [])).sort(),
    seated.map((each) => place(each._id, each)).sort(),
  )
  for (const { date, time } of seated) {
    const together = seated.filter((other) => other.date === date && other.time === time).length
    if (together > seatsPerSlot) differences.push(`${date} ${time} has ${together} patients`)
  }

  const captured = books.payments.filter(({ status }) => ['captured', 'refunded'].includes(status))
  same('Payments in the ledger', ledger.length, captured.length)
  same('Captured payments', captured.length, patients.length)
  same('Appointments', appointments.length, patients.length)

  for (const { email, token, paymentId, date, time, status, fee, mail: subjects } of patients) {
    const appointment = appointments.find((each) => each.token === token) ?? {}
    same(
      `${email}’s appointment`,
      [appointment.paymentId, appointment.date, appointment.time, appointment.feeState],
      [paymentId, date, time, fee],
    )
    if (status) same(`${email}’s status`, appointment.status, status)
    same(
      `${email}’s payment`,
      ledger.flatMap((entry) => (entry.paymentId === paymentId ? entry.state : [])),
      [fee],
    )

    const refunds = fee === 'refunded' ? [29900] : []
    same(
      `${email}’s refunds`,
      books.refunds.flatMap((refund) => (refund.payment_id === paymentId ? refund.amount : [])),
      refunds,
    )
    // The gateway would refuse a second refund, so the asking is counted too.
    same(`${email}’s refunds asked for`, refundKeys.get(paymentId)?.size ?? 0, refunds.length)

    const letters = new Map(
      inbox
        .filter(({ recipients }) => recipients.includes(email))
        .map(({ messageId, subject }) => [messageId, subject]),
    )
    const untold = appointment.status === 'pending' ? 'Your payment arrived' : 'Confirmed'
    same(
      `${email}’s mail`,
      [...letters.values()].map((subject) => /^(Your payment arrived|\w+)/.exec(subject)[1]),
      status ? subjects : [untold],
    )
  }

  const arrived = new Set(inbox.map(({ messageId }) => messageId.slice(1, 25)))
  same('Mail that never arrived', outbox.filter(({ _id }) => !arrived.has(_id)).length, 0)
  return differences
}
