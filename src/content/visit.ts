import { courtesyHours } from '@/domain/appointments/refund-rule'
import { hoursInWords } from '@/domain/clinic-time'
import { formatPaise } from '@/domain/money/paise'

export const ARRIVE_EARLY = 'Please arrive 15 minutes early.'
export const WHAT_TO_WEAR = 'Wear loose, comfortable clothing.'

/** The only text that gives both figures: the first is the deadline, the second a request. */
export function changeRule(freeChangeHours: number) {
  const rule = `You can move or cancel free until ${hoursInWords(freeChangeHours)} before.`
  const courtesy = courtesyHours(freeChangeHours)
  return courtesy
    ? `${rule} Only as a courtesy, tell us at least ${courtesy} hours ahead if you can, so that someone else may have the time.`
    : rule
}

export const howToPay = (feePaise: number) =>
  feePaise > 0
    ? `You pay the ${formatPaise(feePaise)} consultation fee online when you book, and the balance at the centre on the day.`
    : 'There is nothing to pay online: you pay at the centre on the day.'

export const HOW_TO_PREPARE = [
  ARRIVE_EARLY,
  WHAT_TO_WEAR,
  'Avoid a heavy meal in the 2 to 3 hours before.',
  'Bring your reports and a list of your medicines, and keep taking them as prescribed.',
]

export const FEE_TO_COURSE = 'It counts towards your course.'

export const CLOSED_THEN = 'We are sorry: the clinic is closed at that time.'
export const BACK_TO_COURSE = 'The visit goes back to your course. Call us to book it again.'

export const REFUND_TAKES = '5 to 7 working days'
export const REFUND_TIMING = `It returns to the account you paid from, usually in ${REFUND_TAKES}.`
