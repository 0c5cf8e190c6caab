import { sum } from './paise'

export const MAX_QUANTITY = 999
export const MAX_LINES = 30

/** A line as it was sold. One without a service is a free line, such as a medicine. */
export interface BillLine {
  service: string | null
  label: string
  quantity: number
  unitPaise: number
  /** At the service's price with steam. */
  withSteam?: boolean
}

export const amountOf = ({ quantity, unitPaise }: Pick<BillLine, 'quantity' | 'unitPaise'>) =>
  quantity * unitPaise

export const subtotalOf = (lines: Pick<BillLine, 'quantity' | 'unitPaise'>[]) =>
  sum(lines.map(amountOf))

interface Account {
  totalPaise: number
  voided: boolean
  /** What the clinic holds of the visit's online fee. */
  feePaise: number
  /** Desk payments, less what was handed back. */
  deskPaise: number
}

/** Above zero the patient owes it; below zero the clinic does. A voided bill asks for nothing. */
export const balanceOf = ({ totalPaise, voided, feePaise, deskPaise }: Account) =>
  (voided ? 0 : totalPaise - feePaise) - deskPaise

/** '2026-27' for any day from 1 April 2026 to 31 March 2027. */
export function financialYearOf(day: string) {
  const first = Number(day.slice(0, 4)) - (day.slice(5) < '04-01' ? 1 : 0)
  return `${first}-${String(first + 1).slice(2)}`
}

/** '2026-27/0042' */
export const billNumber = (year: string, serial: number) =>
  `${year}/${String(serial).padStart(4, '0')}`

/** A visit costs what it was booked at, but never more than the price that is published now. */
export function priceOfVisit(booked: number | null | undefined, published: number | null) {
  const prices = [booked, published].filter((price) => typeof price === 'number')
  return prices.length > 0 ? Math.min(...prices) : null
}

/** The clinic as a bill names it. */
export interface Supplier {
  name: string
  company: string | null
  address: string
  phone: string | null
  email: string | null
  registrations: string[]
  doctor: { name: string | null; qualifications: string; registration: string | null }
}
