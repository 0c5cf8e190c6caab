import { describe, expect, test } from 'vitest'
import { billsOf, forVisit, freeLine, messageOf } from '../../support/bills'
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
