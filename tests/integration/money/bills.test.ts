import { describe, expect, test } from 'vitest'
import { describeMoney, nextStepOf } from '@/domain/appointments/desk'
import { canIssueAnew } from '@/domain/money/bill-view'
import { readClinic } from '@/server/clinic/read-clinic'
import { readPatient } from '@/server/desk/read-patient'
import { readBilling, readDues } from '@/server/money/bills/read-dues'
import { billsOf, forVisit, freeLine, messageOf } from '../../support/bills'
import { refusal, trpcClient } from '../../support/clients'
import { openClinic } from '../../support/clinic'
import { deskOf } from '../../support/desk'

const clinic = await openClinic()
const { staff, all, patient } = clinic
const desk = await deskOf(clinic)
const { read, post, issue, balance, pay, voidBill, addService, addPatient, walkIn } =
  billsOf(clinic)
const TODAY = '2030-01-07'

const medicines = async (rupees, more = {}) => ({
  patient: (await addPatient()).id,
  lines: [freeLine(rupees)],
  ...more,
})
const cash = (rupees, method = 'cash') => ({ amountPaise: rupees * 100, method })
const change = (visit, data) => staff.patch(`appointments/${visit.id ?? visit._id}`, data)
const statuses = (answers) => answers.map(({ status }) => status).sort()

describe('issuing', () => {
  test('a patient and lines are enough, and the server sets the rest', async () => {
    const [{ id }, cup] = [await addPatient(), await addService('Extra cup', 150, { addOn: true })]
    const bill = await issue({
      ...{ patient: id, lines: [{ service: cup.id, quantity: 4 }] },
      ...{ number: 'MINE', totalPaise: 1, balancePaise: 0 },
    })
    expect(bill).toMatchObject({ number: '2029-30/0001', totalPaise: 60000, balancePaise: 60000 })
    expect(bill.lines).toMatchObject([{ label: 'Extra cup', unitPaise: 15000, amountPaise: 60000 }])
  })

  test('numbers have no gaps through races and refusals, and start afresh on 1 April', async () => {
    const bill = await medicines(100)
    clinic.setClock('2030-03-31T23:59+05:30')
    const overpaid = { ...bill, payments: [cash(101)] }
    await Promise.all([bill, overpaid, bill, bill, overpaid, bill].map((each) => post(each)))
    clinic.setClock('2030-04-01T00:01+05:30')
    await issue(bill)
    expect((await all('bills')).map(({ number }) => number).sort()).toEqual([
      ...['2029-30/0001', '2029-30/0002', '2029-30/0003', '2029-30/0004'],
      '2030-31/0001',
    ])
  })

  test('a double press makes one bill and one set of payments', async () => {
    const bill = await medicines(900, { requestId: 'a', payments: [cash(400), cash(500, 'upi')] })
    const answers = await Promise.all([post(bill), post(bill), post(bill)])
    expect(statuses(answers)).toEqual([200, 200, 201])
    expect(await all('bills')).toMatchObject([{ balancePaise: 0 }])
    expect(await desk.takings(TODAY)).toEqual({ cash: 400, upi: 500, total: 900 })
  })

  test('two desks billing one visit make one bill', async () => {
    const bill = { ...forVisit(await walkIn(), 500), payments: [cash(500)] }
    expect(statuses(await Promise.all([post(bill), post(bill)]))).toEqual([201, 409])
    expect(await desk.takings(TODAY)).toEqual({ cash: 500, total: 500 })
  })
})

describe('payments', () => {
  test('the fee and an advance count once, and the takings do not change', async () => {
    const visit = await patient().book()
    await change(visit, { amountAtCentre: 20000 })
    const bill = await issue(forVisit(visit, 1500))
    expect(bill).toMatchObject({ feePaise: 29900, deskPaise: 20000, balancePaise: 100100 })
    await pay(bill, 1, 'upi')
    await staff.post('payments', { appointment: visit._id, ...cash(1000, 'card') })
    expect(await balance(bill)).toBe(0)
    expect(await all('appointments')).toMatchObject([{ amountAtCentre: 120100 }])
    expect((await desk.takings(TODAY)).total).toBe(1500)
  })

  test('of two payments of the whole balance, one is refused', async () => {
    const bill = await issue(await medicines(700))
    const answers = await Promise.all([pay(bill, 700), pay(bill, 700, 'upi')])
    expect(answers.map(messageOf)).toContainEqual(expect.stringContaining('₹700 more than is due'))
    expect([await balance(bill), (await all('payments')).length]).toEqual([0, 1])
  })

  test('a refunded fee stops counting', async () => {
    const visit = await patient().book()
    const bill = await issue(forVisit(visit, 1000))
    await change(visit, { status: 'no-show' })
    await staff.post('checkouts/decide', { paymentId: visit.paymentId, choice: 'refund' })
    expect(await balance(bill)).toBe(1000)
  })
})

describe('voiding', () => {
  test('a visit’s money passes to its next bill, which has a new number', async () => {
    const visit = await patient().book()
    const wrong = await issue({ ...forVisit(visit, 1500), payments: [cash(1201)] })
    await voidBill(wrong)
    const right = await issue(forVisit(visit, 1200))
    expect(right).toMatchObject({
      number: '2029-30/0002',
      replaces: wrong.id,
      balancePaise: -30000,
    })
    expect(await read(wrong)).toMatchObject({ feePaise: 0, deskPaise: 0, balancePaise: 0 })
    await pay(right, -300)
    expect([await balance(right), (await desk.takings(TODAY)).total]).toEqual([0, 1200])
  })

  test('a bill with no visit holds its money until that is handed back or carried', async () => {
    const fields = await medicines(800)
    const wrong = await issue({ ...fields, payments: [cash(800)] })
    await voidBill(wrong)
    expect(await balance(wrong)).toBe(-800)
    expect(messageOf(await pay(wrong, 1))).toContain('is voided')
    expect(messageOf(await pay(wrong, -801))).toContain('₹1 more than was paid')
    await pay(wrong, -300)
    const anew = { ...fields, replaces: wrong.id }
    expect(statuses(await Promise.all([post(anew), post(anew)]))).toEqual([201, 409])
    expect(await all('bills')).toMatchObject([{ balancePaise: 0 }, { balancePaise: 30000 }])
  })
})

describe('prices', () => {
  test('a service with no price needs one, and one with a price takes no other', async () => {
    const [{ id }, open, set] = [
      await addPatient(),
      await addService('Open Price', null),
      await addService('Fire Cupping', 800, { withSteamPaise: 100000 }),
    ]
    const bill = (line) => post({ patient: id, lines: [line] })
    expect(messageOf(await bill({ service: open.id }))).toContain('has no set price')
    expect(messageOf(await bill({ service: set.id, unitPaise: 90000 }))).toContain('is ₹800')
    expect(messageOf(await bill({ service: open.id, withSteam: true }))).toContain('no price with')
    expect((await bill({ service: open.id, unitPaise: 5000 })).body.doc.totalPaise).toBe(5000)
    expect((await bill({ service: set.id, withSteam: true })).body.doc.lines).toMatchObject([
      { label: 'Fire Cupping, with steam', amountPaise: 100000 },
    ])
  })

  test.each([
    [900, 800],
    [700, 700],
  ])('a visit booked at ₹800 and now priced at ₹%i is billed ₹%i', async (now, billed) => {
    const service = await addService('Fire Cupping', 800)
    const visit = await walkIn({ service: service.label })
    await staff.patch(`services/${service.id}`, { pricePaise: now * 100, _status: 'published' })
    const { draft } = (await staff.get(`bills/open?appointment=${visit.id}`)).body
    const bill = await issue({
      ...forVisit(visit, 0),
      lines: [{ service: draft.lines[0].service }],
    })
    expect(bill.totalPaise).toBe(billed * 100)
  })

  test.each([
    [{ lines: [] }, 'at least one line'],
    [{ lines: [{ service: 'Nothing' }] }, 'does not exist'],
    [{ lines: [{ label: ' ', unitPaise: 100 }] }, 'what each line is for'],
    [{ lines: [{ ...freeLine(1), quantity: 1.5 }] }, 'whole number'],
    [{ lines: [freeLine(-1)] }, '₹0 or more'],
    [{ lines: [{ ...freeLine(600000), quantity: 2 }] }, '₹10,00,000 at most'],
    [{ discountPaise: 100 }, 'reason for the discount'],
    [{ discountPaise: 10001, discountReason: 'Staff' }, 'more than the bill’s ₹100'],
    [{ patient: 'a'.repeat(24) }, 'no longer exists'],
    [{ payments: [cash(-1)] }, 'above ₹0'],
  ])('%j is refused', async (fields, words) => {
    const answer = await post(await medicines(100, fields))
    expect([answer.status, messageOf(answer)]).toEqual([400, expect.stringContaining(words)])
    expect(await all('bills')).toEqual([])
  })
})

test('nothing changes an issued bill', async () => {
  const [asha, service] = [await addPatient(), await addService('Fire Cupping', 800)]
  const { id } = await issue({ patient: asha.id, lines: [{ service: service.id }] })
  const before = await all('bills')
  const each = `bills?where[id][equals]=${id}`
  const answers = [
    await staff.patch(`bills/${id}`, { totalPaise: 1 }),
    await staff.patch(each, { totalPaise: 1 }),
    await staff.delete(`bills/${id}`),
    await staff.delete(each),
    await staff.post(`bills/${id}/duplicate`, {}),
    await staff.delete(`services/${service.id}`),
    await staff.delete(`patients/${asha.id}`),
  ]
  expect(answers.map(({ status }) => status)).toEqual([403, 403, 403, 403, 404, 409, 409])
  await staff.patch(`services/${service.id}`, {
    label: 'Renamed',
    pricePaise: 1,
    _status: 'published',
  })
  await staff.patch(`patients/${asha.id}`, { fullName: 'Asha Nair' })
  await staff.post('globals/clinic', { name: 'Another Name' })
  expect(await all('bills')).toEqual(before)
})

describe('a billed visit', () => {
  const attention = async (group) => (await desk.attention())[group].length

  test('can be moved, but neither deleted nor given to another until its bill is voided', async () => {
    const [visit, other] = [await walkIn(), await addPatient()]
    const bill = await issue({ ...forVisit(visit, 500), payments: [cash(200)] })
    expect((await change(visit, { time: '15:00' })).status).toBe(200)
    expect(messageOf(await change(visit, { patient: other.id }))).toContain('Void the bill first')
    await voidBill(bill)
    expect((await staff.delete(`appointments/${visit.id}`)).status).toBe(409)
    await change(visit, { patient: other.id })
    const anew = { ...forVisit(visit, 500), replaces: bill.id }
    expect(messageOf(await post(anew))).toContain('not this patient’s')
    expect(await issue({ ...anew, patient: other.id })).toMatchObject({ balancePaise: 30000 })
  })

  test('that its patient cancels waits for an admin, and its money then for the desk', async () => {
    const visit = await patient().book()
    const bill = await issue({ ...forVisit(visit, 1000), payments: [cash(701)] })
    await trpcClient(clinic.url).booking.cancel.mutate(visit)
    expect(await balance(bill)).toBe(299)
    expect([await attention('cancelledBills'), await attention('advances')]).toEqual([1, 0])
    await voidBill(bill)
    expect([await attention('cancelledBills'), await attention('advances')]).toEqual([0, 1])
  })

  test('that is cancelled can keep its bill', async () => {
    const visit = await walkIn()
    const { id } = await issue(forVisit(visit, 100))
    await change(visit, { status: 'cancelled' })
    await staff.post('bills/keep', { id })
    expect([await attention('cancelledBills'), await balance({ id })]).toEqual([0, 100])
  })

  test('follows its patient through a merge', async () => {
    const [visit, kept] = [await walkIn(), await addPatient()]
    const bill = await issue(forVisit(visit, 500))
    await staff.post('patients/merge', { keep: kept.id, double: visit.patient })
    expect(await read(bill)).toMatchObject({ patient: kept.id, patientName: 'Walk In' })
  })

  test('still takes amountAtCentre, up to its balance, and a corrected method', async () => {
    const visit = await walkIn({ amountAtCentre: 60000 })
    const bill = await issue(forVisit(visit, 500))
    expect(await attention('overpaidBills')).toBe(1)
    expect((await change(visit, { methodAtCentre: 'upi' })).status).toBe(200)
    await change(visit, { amountAtCentre: 40000 })
    expect((await change(visit, { amountAtCentre: 50100 })).status).toBe(409)
    expect([await balance(bill), await desk.takings(TODAY)]).toEqual([
      100,
      { upi: 400, total: 400 },
    ])
  })

  test('has its fee refunded only if that is more than the bill', async () => {
    const visit = await patient().book()
    const refund = () => staff.post('checkouts/decide', { ...visit, choice: 'refund' })
    const first = await issue(forVisit(visit, 299))
    expect((await refund()).status).toBe(409)
    await voidBill(first)
    const second = await issue(forVisit(visit, 200))
    await refund()
    expect(await balance(second)).toBe(200)
  })

  test('shows its dues, and those of its patient’s other bills', async () => {
    const [visit, next] = [await walkIn({ arrivedAt: 'now' }), await walkIn({ time: '15:00' })]
    const shown = async () => {
      const { visits } = await desk.day(visit.date)
      return visits.map(await readBilling(clinic.deps, visits))
    }
    expect((await shown())[0]).not.toHaveProperty('billFirst')
    const bill = await issue({ ...forVisit(visit, 150000), payments: [cash(500)] })
    expect((await shown()).map(describeMoney)).toEqual([
      '₹1,49,500 due',
      expect.stringContaining('Owes ₹1,49,500 on other bills'),
    ])
    expect(await readDues(clinic.deps)).toMatchObject({ count: 1, rows: [{ phone: next.phone }] })
    expect(nextStepOf((await shown())[0], visit.date)).toBe('pay')
    await pay(bill, 149500)
    expect(nextStepOf((await shown())[0], visit.date)).toBe('complete')
    expect(await readDues(clinic.deps)).toEqual({ count: 0, totalPaise: 0, rows: [] })
  })

  test('shows its balance on the patient’s page', async () => {
    const visit = await walkIn()
    await issue({ ...forVisit(visit, 500), discountPaise: 50000, discountReason: 'Staff' })
    const { next } = await readPatient(
      clinic.deps,
      await readClinic(clinic.deps),
      visit.patient,
      true,
    )
    expect(next.map(describeMoney)).toEqual(['Paid in full'])
  })

  test('is still asked for when a visit with only its fee paid was completed first', async () => {
    await issue(await medicines(100))
    await addService('Oil Massage', 1000)
    const visit = await patient({ service: 'Oil Massage' }).book()
    await change(visit, { status: 'completed' })
    const stepOn = async (today) => {
      const { visits } = await desk.day(visit.date)
      return nextStepOf((await readBilling(clinic.deps, visits))(visits[0]), today)
    }
    expect([await stepOn(visit.date), await stepOn('2030-01-10')]).toEqual(['pay', 'pay'])
    // On its day a part payment is an advance. Later it may have been a discount.
    await change(visit, { amountAtCentre: 100 })
    expect([await stepOn(visit.date), await stepOn('2030-01-10')]).toEqual(['pay', null])
  })

  test('keeps its balance right when issuing, paying, voiding and cancelling race', async () => {
    for (const time of ['10:00', '11:00', '12:00', '13:00']) {
      const visit = await patient({ time }).book()
      const first = Number(time[1]) % 2 ? await issue(forVisit(visit, 900)) : null
      await Promise.all([
        first && voidBill(first),
        post({ ...forVisit(visit, 1000), payments: [cash(300)] }),
        staff.post('payments', { appointment: visit._id, ...cash(400, 'upi') }),
        change(visit, { status: 'cancelled', feeChoice: 'refund' }),
      ])
      await post(forVisit(visit, 1000))
      const [{ amountAtCentre }] = await all('appointments', { _id: visit._id })
      const bills = await all('bills', { appointment: visit._id })
      expect(amountAtCentre).toBeGreaterThanOrEqual(40000)
      expect(bills.filter(({ balancePaise }) => balancePaise)).toMatchObject([
        { voidedAt: null, feePaise: 0, balancePaise: 100000 - amountAtCentre },
      ])
    }
  })
})

describe('the private link', () => {
  const view = (link) => trpcClient(clinic.url).bill.view.query({ token: link.split('#')[1] })
  const share = async ({ id }) => (await staff.post('bills/share', { id })).body.link

  test('shows the bill and nothing of staff’s, until it is withdrawn', async () => {
    const bill = await issue(await medicines(500, { payments: [cash(200)] }))
    const [link, again] = await Promise.all([share(bill), share(bill)])
    expect(again).toBe(link)
    expect(await view(link)).toMatchObject({ patientName: 'Asha Rao', balancePaise: 30000 })
    await voidBill(bill, 'A private remark')
    const voided = await view(link)
    expect(voided.voidedOn).toBe(TODAY)
    expect(JSON.stringify(voided)).not.toMatch(/private remark|9876500001|#/)

    const elsewhere = JSON.stringify([await read(bill), await all('audit-log')])
    expect(elsewhere).not.toContain(link.split('#')[1])
    await staff.post('bills/withdraw', { id: bill.id })
    expect(await refusal(view(link))).toMatchObject({ code: 'NOT_FOUND' })
    const log = await all('audit-log', { subject: 'bills' })
    expect(log.map(({ action }) => action)).toEqual([
      'issued',
      'made a link',
      'voided',
      'withdrew the link',
    ])
    expect(JSON.stringify(log)).not.toMatch(/Asha|Herbal|remark/)
  })

  test('is neither made nor mailed once the patient is erased', async () => {
    const { id } = await issue(await medicines(500))
    await staff.post('appointments/anonymise-person', { contact: '9876500001' })
    for (const action of ['share', 'mail'])
      expect(
        messageOf(await staff.post(`bills/${action}`, { id, to: 'asha@example.com' })),
      ).toContain('can only be printed')
    await voidBill({ id })
    expect(canIssueAnew((await staff.get(`bills/open?id=${id}`)).body.bill)).toBe(false)
  })

  test('is mailed once for two presses, and not once it is withdrawn', async () => {
    const { id } = await issue(await medicines(500, { lines: [freeLine(500, '<b>Oil</b>')] }))
    const send = (to) => staff.post('bills/mail', { id, to })
    expect((await send('no address')).status).toBe(400)
    await Promise.all([send('asha@example.com'), send(' Asha@Example.com ')])
    await clinic.sendMail()
    const [{ text, html }] = clinic.mail.received
    expect(html).toContain('&lt;b&gt;Oil')
    expect(await view(/http\S+#\S+/.exec(text)[0])).toMatchObject({ totalPaise: 50000 })
    await send('stranger@example.com')
    await staff.post('bills/withdraw', { id })
    await clinic.sendMail()
    expect(clinic.mail.received).toHaveLength(1)
  })
})
