export const ARRIVE_EARLY = 'Please arrive 15 minutes early.'
export const WHAT_TO_WEAR = 'Wear loose, comfortable clothing.'
export const GIVE_NOTICE = 'To reschedule, please tell us at least 24 hours ahead.'

export const HOW_TO_PREPARE = [
  ARRIVE_EARLY,
  WHAT_TO_WEAR,
  'Avoid a heavy meal in the 2 to 3 hours before.',
  'Bring your reports and a list of your medicines, and keep taking them as prescribed.',
]

export const REFUND_TAKES = '5 to 7 working days'
export const REFUND_TIMING = `It returns to the account you paid from, usually in ${REFUND_TAKES}.`
