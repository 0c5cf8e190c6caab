export const HOW_TO_PREPARE = [
  'Please arrive 15 minutes early.',
  'Wear loose, comfortable clothing.',
  'Avoid a heavy meal in the 2 to 3 hours before.',
  'Bring your reports and a list of your medicines, and keep taking them as prescribed.',
]

export const REFUND_TIMING =
  'It returns to the account you paid from, usually in 5 to 7 working days.'
