const TELL = 'Tell whoever looks after the website.'

export const PROBLEMS = {
  trouble: 'WhatsApp is busy, or cannot be reached.',
  unconfirmed: 'WhatsApp did not say whether it took the message.',
  undelivered: 'WhatsApp has not reported that it reached their phone.',
  notOnWhatsApp: 'This number does not seem to be on WhatsApp.',
  refused: 'WhatsApp refused the message.',
  overtaken: 'A later message went first.',
  stopped: 'They asked for no WhatsApp messages.',
  tooMany: 'This number has had its share of automatic messages.',
  switchedOff: 'WhatsApp is no longer set up.',
}

export const overLimitWords = (mailed: boolean) =>
  `This number has had its share of automatic WhatsApp messages, so ${mailed ? 'only an e-mail is on its way' : 'please send this one yourself, from To call'}.`

/** `retry` passes by itself, `staff` waits until someone mends it, and `final` is given up. */
export interface Failure {
  action: 'retry' | 'staff' | 'final'
  problem: string
}

const KNOWN: [codes: number[], Failure['action'], problem: string][] = [
  [[1, 2, 4, 80007, 130429, 131000, 131016, 131056, 131057], 'retry', PROBLEMS.trouble],
  [[0, 190], 'staff', `WhatsApp does not accept the clinic’s access token. ${TELL}`],
  [[3, 10, 33, 131005], 'staff', `The access token may not use the clinic’s number. ${TELL}`],
  [[133010], 'staff', `The clinic’s number is not registered with WhatsApp. ${TELL}`],
  [[368, 131031], 'staff', 'Meta has blocked the clinic’s account. See why in WhatsApp Manager.'],
  [[131042], 'staff', 'Meta cannot charge for messages. Check the payment in WhatsApp Manager.'],
  [[131048], 'staff', 'Meta has limited the clinic’s messages. See why in WhatsApp Manager.'],
  [[132001], 'staff', `WhatsApp has no approved template named {template}. ${TELL}`],
  [[132015, 132016], 'staff', 'Meta has stopped the template {template}. See WhatsApp Manager.'],
  [[131026], 'final', PROBLEMS.notOnWhatsApp],
  [[131030], 'final', 'The clinic’s test number may not write to this one.'],
  [[131049], 'final', 'Meta held the message back, as it counts as marketing.'],
  [[131050], 'final', PROBLEMS.stopped],
]

/** In our own words, since Meta's can quote the patient's number. */
export function explainCode(code: number, template = ''): Failure {
  const asKnown = code >= 200 && code <= 299 ? 10 : code
  const [, action, problem] = KNOWN.find(([codes]) => codes.includes(asKnown)) ?? []
  return action && problem
    ? { action, problem: problem.replace('{template}', template) }
    : { action: 'final', problem: `${PROBLEMS.refused} Its code is ${code}.` }
}
